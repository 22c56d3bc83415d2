#include <iostream>
#include <vector>
using namespace std;

void stampa(const vector<char>& v);
void genera(const vector<char>& insieme, vector<char>& scelti, unsigned i = 0);

int main() {
    vector<char> insieme{'a', 'b', 'c', 'd'};
    vector<char> scelti;
    genera(insieme, scelti);
    cout << "Sono " << (1 << insieme.size()) << endl;
    return 0;
}

void genera(const vector<char>& insieme, vector<char>& scelti, unsigned i) {
    if (i == insieme.size()) { stampa(scelti); return; }
    genera(insieme, scelti, i + 1);      // non lo prendo
    scelti.push_back(insieme[i]);        // lo prendo
    genera(insieme, scelti, i + 1);
    scelti.pop_back();
}

void stampa(const vector<char>& v) {
    if (v.empty()) { cout << "insieme vuoto\n"; return; }
    cout << "{";
    for (unsigned i = 0; i < v.size(); i++) cout << (i ? ", " : "") << v[i];
    cout << "}\n";
}
