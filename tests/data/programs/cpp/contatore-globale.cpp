// Conta le foglie con una variabile globale che cambia durante la chiamata.
#include <clocale>
#include <iostream>
using namespace std;

int tot = 0;

int foglie(int n) {
  if (n == 0) return 1;
  for (int i = 0; i < 2; i++) tot = tot + foglie(n - 1);
  return 0;
}

int raddoppia() { return tot *= 2; }

int main() {
  setlocale(LC_ALL, "");
  foglie(3);
  cout << tot << endl;
  int a = tot - raddoppia();
  int b = tot * raddoppia();
  bool c = tot == raddoppia();
  bool d = tot < raddoppia();
  cout << a << " " << b << " " << c << d << endl;
}
