#include <iostream>
#include <string>
using namespace std;

string converti(unsigned long n, unsigned short base = 2) {
    const string CIFRE = "0123456789ABCDEF";
    if (n < base) return string(1, CIFRE[n]);
    return converti(n / base, base) + CIFRE[n % base];
}

unsigned long converti(const string &s, unsigned short base = 2) {
    unsigned long n = 0;
    for (char c : s) n = n * base + (c <= '9' ? c - '0' : c - 'A' + 10);
    return n;
}

int main() {
    unsigned long numeri[] = {0, 10, 255, 2024, 4000000000UL};
    for (auto n : numeri) {
        string esa = converti(n, 16);
        cout << n << " " << converti(n) << " " << converti(n, 8) << " " << esa << " " << converti(esa, 16) << endl;
    }
    cout << hex << 48879 << " " << oct << 64 << " " << dec << 0x1F + 010 + 0b101 << endl;
}
