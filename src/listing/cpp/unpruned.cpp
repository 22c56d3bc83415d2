#include <iostream>
using namespace std;

const int N = 5;
const int DX[] = {0, 1, 0, -1};
const int DY[] = {-1, 0, 1, 0};
int matrice[N][N];
int soluzioni = 0;

bool libera(int a, int b) {
  return a >= 0 && a < N && b >= 0 && b < N && matrice[b][a] == 0;
}

// CUT_OFF
bool inutile(int a, int b) {
  // YOUR_TURN
  return false;
}

void visita(int a, int b, int n) {
  matrice[b][a] = n;
  if (n == N * N) {
    soluzioni++;
  } else if (!inutile(a, b)) {
    for (int k = 0; k < 4; k++) {
      int c = a + DX[k], d = b + DY[k];
      if (libera(c, d)) visita(c, d, n + 1);
    }
  }
  matrice[b][a] = 0;
}

int main() {
  visita(0, 0, 1);
  cout << soluzioni << endl;
  return 0;
}
