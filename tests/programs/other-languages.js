// Right programs in C++ and in Python, described as those of `ordinary.js` are.

export const IN_CPP = {
  "a global board": {
    link: "w=4&h=3",
    total: 17,
    watch: { first: 0, free: 0 },
    text: `#include <iostream>
using namespace std;

const int RIGHE = 3, COLONNE = 4;
int dr[] = {-1, 0, 1, 0};
int dc[] = {0, 1, 0, -1};
int m[RIGHE][COLONNE];
int trovate = 0;

bool libera(int r, int c) {
  return r >= 0 && r < RIGHE && c >= 0 && c < COLONNE && m[r][c] == 0;
}

void cerca(int r, int c, int n) {
  m[r][c] = n;
  if (n == RIGHE * COLONNE) trovate++;
  for (int k = 0; k < 4; k++) {
    int a = r + dr[k], b = c + dc[k];
    if (libera(a, b)) cerca(a, b, n + 1);
  }
  m[r][c] = 0;
}

int main() {
  cerca(0, 0, 1);
  cout << "Soluzioni: " << trovate << endl;
}`,
  },
  "plain C, with a spare row and column, marked by the caller": {
    link: "w=4&h=3&moves=knight",
    total: 2,
    watch: { first: 1, free: 0, isTransposed: true },
    text: `#include <stdio.h>

int salti[8][2] = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
int m[5][4];

int giri(int x, int y, int n) {
  int totale = 0;
  if (n > 12) return 1;
  for (int k = 0; k <= 7; k++) {
    int a = x + salti[k][0];
    int b = y + salti[k][1];
    if (a < 1 || a > 4 || b < 1 || b > 3) continue;
    if (m[a][b] != 0) continue;
    m[a][b] = n;
    totale += giri(a, b, n + 1);
    m[a][b] = 0;
  }
  return totale;
}

int main() {
  m[1][1] = 1;
  printf("Soluzioni: %d\\n", giri(1, 1, 2));
}`,
  },
};

export const IN_PYTHON = {
  "a global board": {
    link: "w=4&h=3",
    total: 17,
    watch: { board: "m", after: "m = [", first: 0, free: 0 },
    text: `RIGHE, COLONNE = 3, 4
mosse = [(-1, 0), (0, 1), (1, 0), (0, -1)]
m = [[0] * COLONNE for _ in range(RIGHE)]
trovate = 0

def cerca(r, c, n):
    global trovate
    m[r][c] = n
    if n == RIGHE * COLONNE:
        trovate += 1
        for riga in m:
            print(*riga)
    for dr, dc in mosse:
        a, b = r + dr, c + dc
        if 0 <= a < RIGHE and 0 <= b < COLONNE and m[a][b] == 0:
            cerca(a, b, n + 1)
    m[r][c] = 0

cerca(0, 0, 1)
print("Soluzioni:", trovate)`,
  },
  "a board in a class, −1 for free, marked by the caller": {
    link: "w=4&h=3&moves=knight",
    total: 2,
    watch: { board: "self.s", after: "self.s = [", first: 0, free: -1 },
    text: `SALTI = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]

class Giro:
    def __init__(self):
        self.s = [[-1] * 4 for _ in range(3)]
        self.s[0][0] = 0

    def conta(self, x, y, n):
        if n == 12:
            return 1
        totale = 0
        for dx, dy in SALTI:
            a, b = x + dx, y + dy
            if a < 0 or a >= 4 or b < 0 or b >= 3 or self.s[b][a] != -1:
                continue
            self.s[b][a] = n
            totale += self.conta(a, b, n + 1)
            self.s[b][a] = -1
        return totale

print("Soluzioni:", Giro().conta(0, 0, 1))`,
  },
};
