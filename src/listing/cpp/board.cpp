// Percorsi: $link
// Riempie la matrice in tutti i modi, passando una volta per casella.

#include <algorithm> //@ if orders
#include <iomanip>
#include <iostream>
#include <set> //@ if prunes
#include <utility> //@ if prunes
#include <vector> //@ if prunes
using namespace std;

const int LARGHEZZA = $width;
const int ALTEZZA = $height;
const int CASELLE = $cells;
//@ if has_holes
const int BUCHI[][2] = {
  $hole_row //@ each hole_row
};
//@ endif

struct Mossa { int dx, dy; };
//@ box 1
const int K = $moves; // quante mosse //@ setup
const Mossa mosse[K] = { //@ setup
  $move_row //@ setup each move_row
}; //@ setup
//@ box none

// Righe e colonne contano da 1. Una casella libera vale 0.
int matrice[ALTEZZA + 1][LARGHEZZA + 1];
long long soluzioni = 0;

// Vero se la casella esiste.
bool dentro(int a, int b) {
  //@ if has_holes
  for (const auto& buco : BUCHI)
    if (buco[0] == a && buco[1] == b) return false;
  //@ endif
  return a >= 1 && a <= LARGHEZZA && b >= 1 && b <= ALTEZZA;
}

// Conta e stampa una soluzione.
void soluzione() {
  soluzioni++;
  for (int b = 1; b <= ALTEZZA; b++) {
    for (int a = 1; a <= LARGHEZZA; a++)
      cout << setw(4) << matrice[b][a];
    cout << '\n';
  }
  cout << endl;
}
//@ if prunes

typedef pair<int, int> Casella;
typedef set<Casella> Insieme;

vector<Mossa> ordina(int x, int y); //@ if orders
bool senzaUscita(int x, int y, int n);
bool ultima(Casella c, const Insieme& uscite);
int zona(Insieme viste, Insieme passo(Casella));
bool libera(int a, int b);
Insieme vicine(Casella c);
Insieme intorno(Casella c); //@ if one_way
//@ endif
