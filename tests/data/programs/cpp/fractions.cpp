#include <iostream>
#include <cstdlib>
#include <string>
using namespace std;

int mcd(int a, int b) { return b == 0 ? abs(a) : mcd(b, a % b); }

class Frazione {
    int num, den;
    void riduci() {
        int d = mcd(num, den);
        if (den < 0) d = -d;
        num /= d;
        den /= d;
    }
  public:
    Frazione() : num(0), den(1) {}
    Frazione(int num, int den = 1) {
        this->num = num;
        this->den = den;
        riduci();
    }
    Frazione somma(const Frazione &f) const { return Frazione(num * f.den + f.num * den, den * f.den); }
    double valore() const { return static_cast<double>(num) / den; }
    string testo() const;
};

string Frazione::testo() const {
    return den == 1 ? to_string(num) : to_string(num) + "/" + to_string(den);
}

int main() {
    Frazione s, negativa(18, -24);
    for (int i = 1; i <= 8; i++) {
        s = s.somma(Frazione(1, i));
        cout << s.testo() << " = " << s.valore() << endl;
    }
    cout << negativa.testo() << " + 2 = " << negativa.somma(2).testo() << endl;
}
