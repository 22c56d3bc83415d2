#include <iostream>
using namespace std;

const int N = 6;
const int numeri[N] = {2, 3, 5, 7, 8, 10};
const int OBIETTIVO = 15;
// preso[i] dice se numeri[i] è nel sottoinsieme.
bool preso[N];

// Stampa una soluzione su una riga.
void stampa() {
  for (int i = 0; i < N; i++)
    if (preso[i]) cout << numeri[i] << " ";
  cout << endl;
}

// Aggiunge in tutti i modi altri numeri, dal posto primo in poi.
void aggiungi(int primo, int somma) {
  // Tocca a te: caso base, scegli, controlla, ricorri, annulla.
}

int main() {
  aggiungi(0, 0);
  return 0;
}
