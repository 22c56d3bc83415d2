#include <stdio.h>
#include <string.h>
#include <ctype.h>

size_t lunghezza(const char *s) { return *s ? 1 + lunghezza(s + 1) : 0; }

void rovescia(char *s) {
    char *t = s + strlen(s) - 1;
    for (; s < t; s++, t--) { char c = *s; *s = *t; *t = c; }
}

int main() {
    char frase[64] = "Trentatre trentini", riga[100];
    int freq[26] = {0};
    strcat(frase, " entrarono a Trento");
    for (int i = 0; frase[i]; i++)
        if (isalpha(frase[i])) freq[toupper(frase[i]) - 'A']++;
    for (char c = 'A'; c <= 'Z'; c++)
        if (freq[c - 'A']) printf("%c %.*s\n", c, freq[c - 'A'], "************");
    printf("%zu caratteri; dal primo spazio:%s\n", lunghezza(frase), strchr(frase, ' '));
    rovescia(frase);
    sprintf(riga, "<%s>", frase);
    puts(riga);
    return 0;
}
