#include <iostream>
#include <iomanip>
using namespace std;

inline bool bisestile(int a) { return (a % 4 == 0 && a % 100 != 0) || a % 400 == 0; }

int giorni(int mese, int anno) {
    int g = 28;
    switch (mese) {
    case 1: case 3: case 5: case 7: case 8: case 10: case 12:
        g++;      // senza break: prosegue
    case 4: case 6: case 9: case 11:
        g += 2;
        break;
    case 2:
        g += bisestile(anno);
        break;
    default:
        g = 0;
    }
    return g;
}

int main() {
    int g = 20, m = 11, a = 2023;
    for (int volta = 0; volta < 12; volta++) {
        cout << setfill('0') << setw(2) << g << '/' << setw(2) << m << '/' << a << endl;
        g += 101;
        while (g > giorni(m, a)) {
            g -= giorni(m, a);
            if (++m > 12) m = 1, a++;
        }
    }
    cout << giorni(13, 2000) << " " << giorni(2, 1900) << " " << giorni(2, 2000) << endl;
}
