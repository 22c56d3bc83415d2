#include <iostream>
using namespace std;

char lab[20][20];
int righe, colonne;

bool esci(int r, int c)
{
    if (r < 0 or c < 0 or r >= righe or c >= colonne) return false;
    if (lab[r][c] == 'U') return true;
    if (lab[r][c] != '.') return false;
    lab[r][c] = '*';
    if (esci(r, c+1) || esci(r+1, c) || esci(r, c-1) || esci(r-1, c)) return true;
    lab[r][c] = 'x';   // vicolo cieco
    return false;
}

int main()
{
    cout << "Inserisci righe, colonne e labirinto:" << endl;
    cin >> righe >> colonne;
    for (int i = 0; i < righe; i++)
        for (int j = 0; j < colonne; j++)
            cin >> lab[i][j];
    if (not esci(0, 0)) cout << "Non c'è uscita" << endl;
    else cout << "L'uscita è stata trovata!" << endl;
    for (int i = 0; i < righe; i++) cout << lab[i] << endl;
    return 0;
}
