#include <iostream>
using namespace std;

const int N = 4;
// fila[p] è il numero che sta al posto p. I posti contano da 0.
int fila[N];
// usato[k] dice se k è già nella fila.
bool usato[N + 1];

// Stampa una soluzione su una riga.
void stampa() {
  for (int p = 0; p < N; p++) cout << fila[p] << " ";
  cout << endl;
}

// Riempie in tutti i modi la fila, da questo posto in poi.
void riempi(int posto) {
  // Tocca a te: caso base, scegli, controlla, ricorri, annulla.
}

int main() {
  riempi(0);
  return 0;
}
