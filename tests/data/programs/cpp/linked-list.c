#include <stdio.h>
#include <stdlib.h>

typedef struct nodo {
	int info;
	struct nodo *succ;
} Nodo;
typedef Nodo *Lista;

void inserisci(Lista *l, int x) {
	while (*l && (*l)->info < x) l = &(*l)->succ;
	Lista nuovo = (Lista) malloc(sizeof(Nodo));
	nuovo->info = x;
	nuovo->succ = *l;
	*l = nuovo;
}

Lista togliPari(Lista l) {
	if (l == NULL) return NULL;
	l->succ = togliPari(l->succ);
	if (l->info % 2) return l;
	Lista resto = l->succ;
	free(l);
	return resto;
}

void stampa(struct nodo *l) {
	for (; l; l = l->succ) printf("%d -> ", l->info);
	puts("NULL");
}

int main() {
	int dati[] = {14, 3, -7, 22, 9, 0, 5}, i;
	Lista testa = NULL;
	for (i = 0; i < 7; i++) { inserisci(&testa, dati[i]); stampa(testa); }
	stampa(testa = togliPari(testa));
	while (testa) { Lista t = testa; testa = t->succ; free(t); }
	return 0;
}
