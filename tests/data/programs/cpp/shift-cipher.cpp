#include <iostream>
#include <string.h>
using namespace std;

void cifra(char testo[], int chiave)
{   chiave = (chiave % 26 + 26) % 26;
    for (char *p = testo; *p != '\0'; p++)
    {   if (*p >= 'a' && *p <= 'z') *p = 'a' + (*p - 'a' + chiave) % 26;
        else if (*p >= 'A' && *p <= 'Z') *p = (char)('A' + (*p - 65 + chiave) % 26);
    }
}

int main()
{   char messaggio[80] = "Zaino pronto alle 8, Verifica rinviata", copia[80];
    strcpy(copia, messaggio);
    for (int k = -3; k <= 30; k += 11)
    {   cifra(copia, k);
        cout << k << ": " << copia << " (" << copia[0] << " = " << (int)copia[0] << ")" << endl;
        cifra(copia, -k);
    }
    if (strcmp(copia, messaggio) == 0) cout << "Decifrato: " << copia + 6 << endl;
    return 0;
}
