/* Giro del cavallo su una scacchiera 3 x 4 */
#include <iostream>
#include <iomanip>
#define RIGHE 3
#define COLONNE 4
using namespace std;

const int dx[8] = { 2, 1, -1, -2, -2, -1,  1,  2 };
const int dy[8] = { 1, 2,  2,  1, -1, -2, -2, -1 };

bool salta (int s[][COLONNE], int x, int y, int mossa)
  {
  s[x][y] = mossa;
  if (mossa == RIGHE * COLONNE) return true;
  for (int k = 0; k < 8; k++)
    {
    int nx = x + dx[k], ny = y + dy[k];
    if (nx >= 0 && nx < RIGHE && ny >= 0 && ny < COLONNE && !s[nx][ny])
      if (salta (s, nx, ny, mossa + 1)) return true;
    }
  s[x][y] = 0;
  return false;
  }

int main ()
  {
  for (int y = 0; y < COLONNE; y++)
    {
    int s[RIGHE][COLONNE] = {};
    cout << "Partenza da " << char('a' + y) << 1 << endl;
    if (!salta (s, 0, y, 1)) { cout << "nessun giro" << endl; continue; }
    for (int i = 0; i < RIGHE; i++, cout << endl)
      for (int j = 0; j < COLONNE; j++) cout << setw(3) << s[i][j];
    }
  return 0;
  }
