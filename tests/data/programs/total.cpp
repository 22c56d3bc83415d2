#include <iostream>
using namespace std;

const int N = 5;
const int mosse[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
int m[N][N];
int totale = 0;

void visita(int x, int y, int n) {
  m[y][x] = n;
  if (n == N * N) totale++;
  for (int k = 0; k < 4; k++) {
    int a = x + mosse[k][0], b = y + mosse[k][1];
    if (a >= 0 && a < N && b >= 0 && b < N && m[b][a] == 0) visita(a, b, n + 1);
  }
  m[y][x] = 0;
}

int main() {
  visita(0, 0, 1);
  cout << "Soluzioni: " << totale << endl;
}
