// Quanti percorsi passano una sola volta per tutte le caselle?
#include <iostream>
#include <string>
#define DENTRO(r, c) ((r) >= 0 && (r) < R && (c) >= 0 && (c) < C)
using namespace std;
const short R = 3, C = 4;
enum Direzione { NORD, EST, SUD, OVEST };
bool visitata[R][C];

void muovi(Direzione d, int *r, int *c) {
    switch (d) {
        case NORD:  (*r)--; break;
        case EST:   (*c)++; break;
        case SUD:   ++*r;   break;
        case OVEST: *c -= 1;
    }
}

long percorri(int r, int c, string strada) {
    if (strada.size() == R * C - 1) {
        cout << strada << endl;
        return 1L;
    }
    long totale = 0;
    visitata[r][c] = true;
    for (int d = NORD; d <= OVEST; d++) {
        int nr = r, nc = c;
        muovi(static_cast<Direzione>(d), &nr, &nc);
        if (DENTRO(nr, nc) && !visitata[nr][nc])
            totale += percorri(nr, nc, strada + "NESO"[d]);
    }
    visitata[r][c] = false;
    return totale;
}

int main() {
    long n = percorri(0, 0, "");
    cout << "Percorsi: " << n << endl;
}
