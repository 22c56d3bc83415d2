#include <stdio.h>
#include <stdlib.h>
#define R 5
#define C 9
typedef enum { MARE = '~', TERRA = '#' } Tipo;

int allaga(char m[][C + 1], int r, int c, char segno)
{
    if (r < 0 || r >= R || c < 0 || c >= C || m[r][c] != TERRA)
        return 0;
    m[r][c] = segno;
    int area = 1;
    area += allaga(m, r - 1, c, segno);
    area += allaga(m, r + 1, c, segno);
    area += allaga(m, r, c - 1, segno);
    area += allaga(m, r, c + 1, segno);
    return area;
}

int main()
{
    char mappa[R][C + 1] = {"##~~~#~~#", "#~~###~~~", "~~~~#~~##", "~##~~~~#~", "~##~#~###"};
    int i, j, isole = 0;
    for (i = 0; i < R; i++)
        for (j = 0; j < C; j++)
            if (mappa[i][j] == TERRA) {
                char nome = 'A' + isole++;
                printf("Isola %c: area %i\n", nome, allaga(mappa, i, j, nome));
            }
    for (i = 0; i < R; i++)
        printf("%s\n", mappa[i]);
    system("pause");
    return 0;
}
