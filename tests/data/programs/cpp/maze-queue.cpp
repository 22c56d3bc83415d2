#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Punto { int r, c; };
string mappa[5] = {"..#....", ".##.##.", "....#..", "#.#.#.#", "..#...."};
int dist[10][10];

int main() {
    memset(dist, -1, sizeof(dist));
    const Punto passi[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    queue<Punto> coda;
    coda.push({0, 0});
    dist[0][0] = 0;
    while (!coda.empty()) {
        Punto p = coda.front(); coda.pop();
        for (Punto d : passi) {
            Punto q = {p.r + d.r, p.c + d.c};
            if (q.r < 0 || q.r > 4 || q.c < 0 || q.c > 6) continue;
            if (mappa[q.r][q.c] == '#' || dist[q.r][q.c] != -1) continue;
            dist[q.r][q.c] = dist[p.r][p.c] + 1;
            coda.push(q);
        }
    }
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 7; c++)
            if (dist[r][c] < 0) cout << "#\t";
            else cout << dist[r][c] << "\t";
        cout << endl;
    }
}
