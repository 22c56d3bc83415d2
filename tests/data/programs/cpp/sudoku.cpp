#include <iostream>
using namespace std;
enum { VUOTA, LATO = 4 };

bool ammesso(int g[LATO][LATO], int r, int c, int n) {
	for (int k = 0; k < LATO; k++) {
		if (g[r][k] == n || g[k][c] == n) return false;
		if (g[r / 2 * 2 + k / 2][c - c % 2 + k % 2] == n) return false;
	}
	return true;
}

bool trovaVuota(int g[LATO][LATO], int &r, int &c) {
	for (r = 0; r < LATO; r++)
		for (c = 0; c < LATO; c++)
			if (g[r][c] == VUOTA) return true;
	return false;
}

bool risolvi(int g[LATO][LATO]) {
	int r, c;
	if (!trovaVuota(g, r, c)) return true;
	for (int n = 1; n <= LATO; n++)
		if (ammesso(g, r, c, n)) {
			g[r][c] = n;
			if (risolvi(g)) return true;
			g[r][c] = VUOTA;
		}
	return false;
}

int main() {
	int g[LATO][LATO] = {{0, 0, 0, 3}, {0, 4}, {0, 0, 3, 2}};
	cout << "Risolto: " << risolvi(g) << endl;
	for (int r = 0; r < LATO; r++) {
		if (r == 2) cout << "---+---" << endl;
		cout << g[r][0] << " " << g[r][1] << "|" << g[r][2] << " " << g[r][3] << endl;
	}
}
