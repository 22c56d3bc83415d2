#include <iostream>
#include <stack>
#include <string>
using namespace std;

bool bilanciata(const string &s) {
    const string aperte = "([{", chiuse = ")]}";
    stack<char> pila;
    for (char c : s) {
        size_t k = chiuse.find(c);
        if (aperte.find(c) != string::npos) pila.push(c);
        else if (k != string::npos) {
            if (pila.empty() || pila.top() != aperte[k]) return false;
            pila.pop();
        }
    }
    return pila.size() == 0;
}

void genera(string s, int a, int c) {
    if (!a && !c) cout << s << " " << bilanciata(s) << "\n";
    if (a) genera(s + '(', a - 1, c + 1);
    if (c) genera(s + ')', a, c - 1);
}

int main() {
    genera("", 4, 0);
    string prove[] = {"{2*[3+(4-1)]}", "([)]", "((", ""};
    for (auto &p : prove) cout << "'" << p << "' " << (bilanciata(p) ? "corretta" : "errata") << "\n";
}
