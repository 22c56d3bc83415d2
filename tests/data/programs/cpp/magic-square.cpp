// Quadrati magici 3x3: il 5 sta al centro e le caselle opposte sommano a 10
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int v[] = {1, 2, 3, 4, 6, 7, 8, 9};
    int trovati = 0;
    do {
        int a = v[0], b = v[1], c = v[2], d = v[3];
        bool distinti = a + b != 10 && a + c != 10 && b + c != 10
                     && a + d != 10 && b + d != 10 && c + d != 10;
        if (distinti && a + b + c == 15 && a + d + (10 - c) == 15) {
            trovati++;
            cout << a << b << c << " / " << d << 5 << 10 - d << " / "
                 << 10 - c << 10 - b << 10 - a << endl;
        }
        reverse(v + 4, v + 8); // salto gli ordinamenti della coda
    } while (next_permutation(v, v + 8));
    cout << trovati << " quadrati" << endl;
}
