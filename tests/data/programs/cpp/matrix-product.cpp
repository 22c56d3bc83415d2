#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int> > Matrice;

Matrice trasposta(const Matrice &a) {
    Matrice t(a[0].size());
    for (size_t j = 0; j < t.size(); j++)
        for (size_t i = 0; i < a.size(); i++) t[j].push_back(a[i][j]);
    return t;
}

Matrice prodotto(Matrice a, Matrice b) {
    Matrice c;
    c.resize(a.size());
    for (size_t i = 0; i < a.size(); i++) {
        c[i].assign(b[0].size(), 0);
        for (size_t j = 0; j < b[0].size(); j++)
            for (size_t k = 0; k < b.size(); k++) c[i][j] += a[i][k] * b[k][j];
    }
    return c;
}

void stampa(const char *titolo, const Matrice &m) {
    cout << titolo << ":\n";
    for (const auto &riga : m) {
        for (auto x : riga) cout << setw(5) << x;
        cout << "\n";
    }
}

int main() {
    Matrice a = {{1, -2, 3}, {0, 5, -6}};
    stampa("A per la trasposta", prodotto(a, trasposta(a)));
    stampa("La trasposta per A", prodotto(trasposta(a), a));
}
