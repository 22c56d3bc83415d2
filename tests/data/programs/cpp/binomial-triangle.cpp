#include <cstdio>

int main()
{
    const int RIGHE = 11;
    int **t = new int*[RIGHE];
    for (int i = 0; i < RIGHE; i++)
    {
        t[i] = new int[i + 1]();
        t[i][0] = *(t[i] + i) = 1;
        for (int j = 1; j < i; j++)
            *(*(t + i) + j) = t[i - 1][j - 1] + t[i - 1][j];
        printf("%*s", 2 * (RIGHE - i), "");
        for (int *p = t[i]; p - t[i] <= i; ++p)
            printf("%-4d", *p);
        printf("\n");
    }
    for (int i = RIGHE; i-- > 0; )
        delete [] t[i];
    delete [] t;
    return 0;
}
