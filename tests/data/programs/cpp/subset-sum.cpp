#include <cstdio>
#define MAXN 1005
int N, S, A[MAXN];
bool preso[MAXN];

int cerca(int i, int resto) {
    if (resto == 0) {
        for (int j = 0; j < i; j++) if (preso[j]) printf("%3d", A[j]);
        puts("");
        return 1;
    }
    if (i >= N || resto < 0) return 0;
    preso[i] = true;
    int modi = cerca(i + 1, resto - A[i]);
    preso[i] = false;
    return modi + cerca(i + 1, resto);
}

int main() {
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        scanf("%d %d", &N, &S);
        for (int i = 0; i < N; i++) scanf("%d", A + i);
        printf("Case #%d: %d\n", t, cerca(0, S));
    }
}
