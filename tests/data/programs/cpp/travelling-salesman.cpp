#include <bits/stdc++.h>
using namespace std;
using vi = vector<int>;

int main() {
    vector<string> citta = {"Torino", "Milano", "Genova", "Bologna", "Verona"};
    vector<vi> km = {{0, 142, 171, 332, 291}, {142, 0, 145, 215, 158},
                     {171, 145, 0, 296, 289}, {332, 215, 296, 0, 144},
                     {291, 158, 289, 144, 0}};
    vi giro = {0, 1, 2, 3, 4}, migliore;
    int minimo = INT_MAX, massimo = 0;
    do {
        int tot = km[giro.back()][giro.front()];
        for (size_t i = 1; i < giro.size(); i++) tot += km[giro[i - 1]][giro[i]];
        if (tot < minimo) minimo = tot, migliore = giro;
        massimo = max(massimo, tot);
    } while (next_permutation(giro.begin() + 1, giro.end()));
    for (auto i : migliore) cout << citta[i] << " -> ";
    cout << citta.at(0) << "\nda " << minimo << " a " << massimo << " km\n";
}
