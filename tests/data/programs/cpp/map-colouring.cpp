#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;
enum class Colore { Nessuno, Rosso, Verde, Blu };
const char *NOMI[] = {"-", "rosso", "verde", "blu"};
const char *REGIONI[] = {"Toscana", "Umbria", "Marche", "Lazio", "Abruzzo", "Molise"};
vector<int> confini[6];
Colore tinta[6];

bool colora(int v) {
    if (v == 6) return true;
    for (Colore c : {Colore::Rosso, Colore::Verde, Colore::Blu}) {
        bool va = true;
        for (int u : confini[v]) va &= tinta[u] != c;
        if (!va) continue;
        tinta[v] = c;
        if (colora(v + 1)) return true;
    }
    tinta[v] = Colore::Nessuno;
    return false;
}

int main() {
    vector<pair<int, int>> archi = {{0, 1}, {0, 3}, {1, 2}, {1, 3}, {2, 4}, {3, 4}, {3, 5}, {4, 5}};
    for (auto [a, b] : archi) confini[a].push_back(b), confini[b].push_back(a);
    fill(tinta, tinta + 6, Colore::Nessuno);
    if (colora(0))
        for (int i = 0; i < 6; i++)
            cout << left << setfill('.') << setw(12) << REGIONI[i]
                 << right << setw(6) << NOMI[static_cast<int>(tinta[i])] << endl;
}
