// Problema delle N regine: una regina per ogni riga
#include <iostream>
#include <cstdlib>
using namespace std;

const int N = 6;
int colonna[N];
int soluzioni = 0;

bool sicura(int r, int c) {
    for (int i = 0; i < r; i++)
        if (colonna[i] == c || abs(colonna[i] - c) == r - i)
            return false;
    return true;
}

void stampa() {
    cout << "Soluzione " << ++soluzioni << endl;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++)
            cout << (colonna[i] == j ? 'Q' : '.') << ' ';
        cout << endl;
    }
}

void piazza(int r) {
    if (r == N) {
        stampa();
        return;
    }
    for (int c = 0; c < N; c++) {
        if (!sicura(r, c)) continue;
        colonna[r] = c;
        piazza(r + 1);
    }
}

int main() {
    piazza(0);
    cout << "In tutto: " << soluzioni << endl;
    return 0;
}
