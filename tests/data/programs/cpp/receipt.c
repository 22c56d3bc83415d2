#include <stdio.h>
#include <string.h>
#define IVA 22

struct articolo {
    char nome[20];
    int pezzi;
    double prezzo;
};

int main(void)
{
    struct articolo a[30], tmp;
    int n = 0, i, j;
    double totale = 0;

    printf("Articolo, pezzi e prezzo:\n");
    while (scanf("%19s %d %lf", a[n].nome, &a[n].pezzi, &a[n].prezzo) == 3)
        n++;
    for (i = 0; i < n - 1; i++)
        for (j = i + 1; j < n; j++)
            if (strcmp(a[i].nome, a[j].nome) > 0) {
                tmp = a[i]; a[i] = a[j]; a[j] = tmp;
            }
    for (i = 0; i < n; i++) {
        printf("%03d %-10.8s|%3d x %6.2f\n", i + 1, a[i].nome, a[i].pezzi, a[i].prezzo);
        totale += a[i].pezzi * a[i].prezzo;
    }
    printf("Totale %8.2lf, IVA al %d%% %+.3f\n", totale, IVA, totale * IVA / 100);
    return 0;
}
