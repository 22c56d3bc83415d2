// Lezione: che cosa succede quando un numero non ci sta
#include <iostream>
#include <climits>
using namespace std;

int main() {
    unsigned char byte8 = 250;
    signed char piccolo = -100;
    short corto = SHRT_MAX;
    unsigned short contatore = 65535;
    unsigned zero = 0;
    size_t nessuno = 0;
    byte8 += 10;
    contatore++;
    cout << (int)byte8 << " " << piccolo * 2 << " " << corto + 1 << " " << contatore << endl;
    cout << zero - 1 << " " << nessuno - 1 << " " << (-1 < zero) << endl;
    cout << INT_MIN << " " << LLONG_MAX << " " << 1LL * INT_MAX * INT_MAX << endl;
    cout << sizeof(char) << sizeof(short) << sizeof(int) << sizeof(long long) << endl;
    cout << 7 / 2 << " " << -7 / 2 << " " << -7 % 2 << " " << 7 / 2.0 << " " << (int)-3.9 << endl;
    cout << 'a' + 1 << " " << char('a' + 1) << " " << true + true << endl;
    cout << (12 & 10) << " " << (12 | 10) << " " << (12 ^ 10) << " " << ~12 << " " << (1u << 31) << endl;
    float f = 0.1f;
    cout << (f == 0.1) << " " << 1e6 << " " << 100000.0 << " " << 1.0 / 30000 << endl;
}
