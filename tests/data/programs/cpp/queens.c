#include <stdio.h>
#define N 5
#define VERO 1
#define FALSO 0

int pos[N], col[N], d1[2*N-1], d2[2*N-1];

void tenta(int r, int *trovate)
{
  int c, i;
  for (c = 0; c < N; c++) {
    if (col[c] || d1[r+c] || d2[r-c+N-1]) continue;
    pos[r] = c;
    col[c] = d1[r+c] = d2[r-c+N-1] = VERO;
    if (r < N-1) tenta(r+1, trovate);
    else {
      printf("%02d:", ++*trovate);
      for (i = 0; i < N; i++) printf(" %c%d", 'a'+pos[i], i+1);
      putchar('\n');
    }
    col[c] = d1[r+c] = d2[r-c+N-1] = FALSO;
  }
}

int main(void)
{
  int trovate = 0;
  tenta(0, &trovate);
  printf("%d soluzioni\n", trovate);
  return 0;
}
