#include <iostream>
using namespace std;
using ll = long long;
int chiamate;

int lento(int n) {
    chiamate++;
    if (n < 2) return n;
    return lento(n - 1) + lento(n - 2);
}

ll veloce(int n) {
    static ll memo[100];
    if (n < 2) return n;
    ll &r = memo[n];
    if (r) return r;
    return r = veloce(n - 1) + veloce(n - 2);
}

int main() {
    int f = lento(15);
    cout << "F(15) = " << f << " con " << chiamate << " chiamate\n";
    for (int n = 76; n <= 92; n += 4) cout << "F(" << n << ") = " << veloce(n) << "\n";
    cout.precision(12);
    cout << "sezione aurea: " << (double) veloce(40) / veloce(39) << "\n";
}
