#include <iostream>
#include <iomanip>
using namespace std;

unsigned long long fattoriale(int n)
{
    return n <= 1 ? 1ULL : n * fattoriale(n - 1);
}

int main()
{
    unsigned int piccolo = 1;   // da 13 in poi non basta
    double reale = 1;
    for (int n = 1; n <= 22; n++)
    {
        piccolo *= n;
        reale *= n;
        cout << setw(2) << n << "!" << setw(22) << fattoriale(n)
             << setw(12) << piccolo << "  " << reale << endl;
    }
    return 0;
}
