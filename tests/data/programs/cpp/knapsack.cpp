#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

struct Oggetto {
    string nome;
    float peso;
    int valore;
};
struct Zaino {
    float peso = 0;
    int valore = 0;
    string elenco;
};

const Oggetto cose[] = {{"tenda", 3.2f, 60}, {"acqua", 1.5f, 50}, {"libro", 0.7f, 10},
                        {"fornello", 2.1f, 35}, {"mappa", 0.1f, 25}, {"coperta", 1.8f, 30}};
const int QUANTI = sizeof(cose) / sizeof(cose[0]);

Zaino riempi(Zaino z, int i, const float limite) {
    if (i == QUANTI) return z;
    Zaino senza = riempi(z, i + 1, limite);
    z.peso += cose[i].peso;
    if (z.peso > limite) return senza;
    z.valore += cose[i].valore;
    z.elenco += " " + cose[i].nome;
    Zaino con = riempi(z, i + 1, limite);
    return con.valore > senza.valore ? con : senza;
}

int main() {
    for (float limite = 2.5; limite < 10; limite += 2.5) {
        Zaino z = riempi(Zaino(), 0, limite);
        cout << setw(4) << limite << " kg: " << z.peso << " kg, " << z.valore << " punti," << z.elenco << endl;
    }
}
