#include <iostream>
#include <algorithm>
using namespace std;

struct Nodo {
    int dato;
    Nodo *sx, *dx;
    Nodo(int d) : dato(d), sx(nullptr), dx(NULL) {}
};

void inserisci(Nodo *&radice, int x) {
    if (radice == nullptr) radice = new Nodo(x);
    else if (x < radice->dato) inserisci(radice->sx, x);
    else inserisci(radice->dx, x);
}

int altezza(const Nodo *n) { return n ? 1 + max(altezza(n->sx), altezza(n->dx)) : 0; }

void disegna(Nodo *n, int livello = 0) {
    if (!n) return;
    disegna(n->dx, livello + 1);
    for (int i = 0; i < livello; i++) cout << "    ";
    cout << (*n).dato << endl;
    disegna(n->sx, livello + 1);
}

void libera(Nodo *n) {
    if (n != NULL) { libera(n->sx); libera(n->dx); delete n; }
}

int main() {
    Nodo *albero = nullptr;
    for (int i = 1, x = 8; i <= 12; i++, x = x * 7 % 23) inserisci(albero, x);
    disegna(albero);
    cout << "altezza " << altezza(albero) << endl;
    libera(albero);
}
