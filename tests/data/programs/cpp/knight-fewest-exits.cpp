// Il cavallo va sempre nella casella con meno uscite
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;
typedef pair<int, int> Casella;
constexpr int L = 6;
vector<vector<int>> t(L, vector<int>(L, 0));

vector<Casella> mosse(Casella p) {
  vector<Casella> v;
  for (int a = -2; a <= 2; a++)
    for (int b = -2; b <= 2; b++) {
      if (abs(a * b) != 2) continue;
      int r = p.first + a, c = p.second + b;
      if (min(r, c) >= 0 && max(r, c) < L && t[r][c] == 0) v.push_back(make_pair(r, c));
    }
  return v;
}

bool giro(Casella p, int n) {
  t[p.first][p.second] = n;
  if (n == L * L) return true;
  vector<pair<int, Casella>> ordine;
  for (auto &m : mosse(p)) ordine.push_back({(int)mosse(m).size(), m});
  sort(ordine.begin(), ordine.end());
  for (const auto &o : ordine)
    if (giro(o.second, n + 1)) return true;
  t[p.first][p.second] = 0;
  return false;
}

int main() {
  cout << boolalpha << giro({0, 0}, 1) << '\n' << setfill('0');
  for (auto &riga : t) {
    for (int x : riga) cout << setw(2) << x << ' ';
    cout << '\n';
  }
}
