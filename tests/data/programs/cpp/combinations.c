/* Combinazioni di n oggetti a gruppi di k */
#include <stdio.h>
#include <stdlib.h>

static unsigned combina(int *v, int n, int k, int livello, int primo) {
    unsigned quante = 0;
    if (livello == k) {
        for (int *p = v; p < v + k; p++) printf("%d%s", *p, p == v + k - 1 ? "\n" : "-");
        return 1;
    }
    for (int x = primo; x <= n; x++) {
        v[livello] = x;
        quante += combina(v, n, k, livello + 1, x + 1);
    }
    return quante;
}

int main() {
    int n = 6, k = 3;
    int *v = malloc(k * sizeof *v);
    if (v == NULL) {
        printf("Memoria esaurita\n");
        exit(1);
    }
    printf("C(%d,%d) = %u\n", n, k, combina(v, n, k, 0, 1));
    free(v);
    return 0;
}
