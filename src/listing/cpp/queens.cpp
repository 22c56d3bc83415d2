#include <cstdlib>
#include <iostream>
using namespace std;

const int N = 6;
// colonna[r] è la colonna della regina della riga r, o 0. Si conta da 1.
int colonna[N + 1];

// Stampa una soluzione su una riga.
void stampa() {
  for (int r = 1; r <= N; r++) cout << colonna[r] << " ";
  cout << endl;
}

// Vero se nessuna regina delle righe precedenti attacca (riga, c).
bool sicura(int riga, int c) {
  // Tocca a te.
  return true;
}

// Mette in tutti i modi le regine, da questa riga in poi.
void metti(int riga) {
  // Tocca a te: caso base, scegli, controlla, ricorri, annulla.
}

int main() {
  metti(1);
  return 0;
}
