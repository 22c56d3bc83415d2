#include <iostream>
using namespace std;

void stampa(const int v[], int da, int a) {
    while (da <= a) cout << v[da++] << " ";
    cout << endl;
}

void fondi(int v[], int sx, int centro, int dx) {
    int *tmp = new int[dx - sx + 1];
    int i = sx, j = centro + 1, k = 0;
    while (i <= centro && j <= dx) tmp[k++] = v[i] <= v[j] ? v[i++] : v[j++];
    while (i <= centro) tmp[k++] = v[i++];
    while (j <= dx) tmp[k++] = v[j++];
    while (k--) v[sx + k] = tmp[k];
    delete[] tmp;
}

void ordina(int v[], int sx, int dx) {
    if (sx >= dx) return;
    int centro = (sx + dx) >> 1;
    ordina(v, sx, centro);
    ordina(v, centro + 1, dx);
    fondi(v, sx, centro, dx);
    stampa(v, sx, dx);
}

int main() {
    int dati[100] = {38, -27, 43, 3, 9, 82, 10, 3, 0, -5};
    ordina(dati, 0, 9);
    return 0;
}
