#include <bits/stdc++.h>
#define ll long long
#define endl '\n'
using namespace std;
const ll MOD = 1e9 + 7;

ll potenza(ll b, ll e) {
    if (!e) return 1;
    ll m = potenza(b * b % MOD, e >> 1);
    return e & 1 ? m * b % MOD : m;
}

int main() {
    cout << potenza(2, 1000000000000000000LL) << endl;
    ll inverso = potenza(123456789, MOD - 2);
    cout << inverso << ' ' << inverso * 123456789 << ' ' << inverso * 123456789 % MOD << endl;
    uint64_t h = 0; // impronta modulo 2^64
    for (char c : string("olimpiadi di informatica")) h = h * 131 + c;
    cout << h << ' ' << (h >> 40) << ' ' << (uint32_t)h << endl;
    int64_t grande = (1LL << 53) + 1;
    cout << grande << ' ' << (ll)(double)grande << ' ' << -grande / 7 << ' ' << -grande % 7 << endl;
}
