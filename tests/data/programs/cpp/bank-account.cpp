#include <iostream>
#include <iomanip>
#include <string>
#include <vector>
using namespace std;

class Conto {
private:
    string causale;
    double saldo;
    vector<double> movimenti;
public:
    Conto(string c, double s = 0.0) : causale(c), saldo(s) {}
    void versa(double euro);
    bool preleva(double euro);
    void estratto();
};

void Conto::versa(double euro) {
    saldo += euro;
    movimenti.push_back(euro);
}

bool Conto::preleva(double euro) {
    if (euro > saldo) {
        cout << causale << ": saldo insufficiente" << endl;
        return false;
    }
    versa(-euro);
    return true;
}

void Conto::estratto() {
    cout << "== " << causale << " ==" << endl << fixed << setprecision(2);
    for (int i = 0; i < (int) movimenti.size(); i++) cout << setw(10) << movimenti[i] << endl;
    cout << "Saldo: " << saldo << " €" << endl;
}

int main() {
    Conto gita("Gita", 120.5);
    Conto *festa = new Conto("Festa");
    while (gita.preleva(33.335)) festa->versa(33.335);
    Conto copia = *festa;
    copia.versa(1000);
    gita.estratto();
    festa->estratto();
    copia.estratto();
    delete festa;
}
