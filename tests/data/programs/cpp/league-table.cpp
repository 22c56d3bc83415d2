#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Squadra {
    string classe;
    int vinte, pari, perse;
    int punti() const { return 3 * vinte + pari; }
};

bool prima(const Squadra &a, const Squadra &b) {
    if (a.punti() != b.punti()) return a.punti() > b.punti();
    return a.classe < b.classe;
}

void stampa(const vector<Squadra> &v) {
    cout << setfill('-') << setw(20) << "" << setfill(' ') << endl;
    for (const Squadra &s : v)
        cout << left << setw(8) << s.classe << right << setw(4) << s.punti() << setw(8) << fixed
             << setprecision(2) << s.punti() / double(s.vinte + s.pari + s.perse) << endl;
}

int main() {
    vector<Squadra> torneo;
    Squadra s;
    while (cin >> s.classe >> s.vinte >> s.pari >> s.perse) torneo.push_back(s);
    sort(torneo.begin(), torneo.end(), prima);
    stampa(torneo);
    torneo.erase(torneo.begin());
    sort(torneo.begin(), torneo.end(), [](const Squadra &a, const Squadra &b) { return a.classe > b.classe; });
    stampa(torneo);
}
