#include <iostream>
#include <vector>

int cerca(const std::vector<int>& v, int x, int inizio, int fine) {
  if (inizio > fine) return -1;
  const int meta = inizio + (fine - inizio) / 2;
  std::cout << "[" << inizio << "," << fine << "] ";
  if (v[meta] == x) return meta;
  else if (v[meta] < x) return cerca(v, x, meta + 1, fine);
  else return cerca(v, x, inizio, meta - 1);
}

int cerca(const std::vector<int>& v, int x) {
  return cerca(v, x, 0, static_cast<int>(v.size()) - 1);
}

int main() {
  using std::cout;
  std::vector<int> quadrati(30);
  int i = 0;
  for (int& q : quadrati) { q = i * i; i++; }
  for (int x : {0, 144, 500, 841}) {
    if (int p = cerca(quadrati, x); p >= 0) cout << x << " in posizione " << p << std::endl;
    else cout << x << " assente" << std::endl;
  }
}
