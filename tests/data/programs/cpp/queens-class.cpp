#include <iostream>
#include <string>
#include <vector>

class Scacchiera
{
public:
    Scacchiera(int lato);
    bool risolvi(int riga = 0);
    void mostra() const;
    int getRitorni() const { return ritorni; }

private:
    int n;
    int ritorni;
    std::vector<std::string> caselle;
    std::vector<bool> col, diag, anti;
    void segna(int r, int c, bool valore);
};

Scacchiera::Scacchiera(int lato)
    : n(lato), ritorni(0), caselle(lato, std::string(lato, '-')),
      col(lato, false), diag(2 * lato, false), anti(2 * lato, false)
{
}

void Scacchiera::segna(int r, int c, bool valore)
{
    col[c] = diag[r + c] = anti[r - c + n] = valore;
    caselle[r][c] = valore ? 'R' : '-';
}

bool Scacchiera::risolvi(int riga)
{
    if (riga == n)
        return true;
    for (int c = 0; c < n; ++c)
    {
        if (col[c] || diag[riga + c] || anti[riga - c + n])
            continue;
        segna(riga, c, true);
        if (risolvi(riga + 1))
            return true;
        segna(riga, c, false);
        ++ritorni;
    }
    return false;
}

void Scacchiera::mostra() const
{
    for (const std::string &riga : caselle)
        std::cout << riga << '\n';
}

int main()
{
    for (int lato : {3, 4, 8})
    {
        Scacchiera s(lato);
        if (s.risolvi())
            s.mostra();
        else
            std::cout << "Impossibile con lato " << lato << '\n';
        std::cout << "Passi indietro: " << s.getRitorni() << "\n\n";
    }
}
