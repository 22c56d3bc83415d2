// Quali importi si pagano esattamente con queste monete?
#include <iostream>
#include <set>
using namespace std;

void prova(const int *moneta, const int *fine, int somma, set<int> &importi) {
    if (moneta == fine) {
        importi.insert(somma);
        return;
    }
    prova(moneta + 1, fine, somma, importi);
    prova(moneta + 1, fine, somma + *moneta, importi);
}

int main() {
    int monete[5] = {20, 2, 5, 2, 10};
    set<int> importi;
    prova(monete, monete + 5, 0, importi);
    importi.erase(0);
    for (set<int>::iterator it = importi.begin(); it != importi.end(); ++it) cout << *it << " ";
    cout << endl << importi.size() << " importi, il massimo e' " << *--importi.end() << endl;
    if (importi.count(13) == 0) cout << "13 no" << endl;
    if (importi.find(17) != importi.end()) cout << "17 si" << endl;
}
