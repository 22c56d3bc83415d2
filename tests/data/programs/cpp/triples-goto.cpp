// Terne di interi che sono lati di un triangolo rettangolo
#include <iostream>
using namespace std;

int main() {
    int a, b, c, perimetro = 12;
ancora:
    for (a = 1; a < perimetro / 3; a++)
        for (b = a; ; b++) {
            c = perimetro - a - b;
            if (c <= b) break;
            if (a * a + b * b == c * c) goto trovata;
        }
    cout << perimetro << ": nessuna" << endl;
    goto avanti;
trovata:
    cout << perimetro << ": " << a << " " << b << " " << c << endl;
avanti:
    perimetro += 6;
    if (perimetro <= 72) goto ancora;
    return 0;
}
