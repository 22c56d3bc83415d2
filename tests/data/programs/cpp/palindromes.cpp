#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
using namespace std;

bool palindroma(string s) {
    if (s.length() < 2) return true;
    return s.front() == s.back() && palindroma(s.substr(1, s.length() - 2));
}

int main() {
    int n;
    cin >> n;
    cin.ignore();
    string frase;
    while (n-- > 0 && getline(cin, frase)) {
        string pulita;
        for (unsigned i = 0; i < frase.size(); i++)
            if (isalpha(frase[i])) pulita += tolower(frase[i]);
        reverse(frase.begin(), frase.end());
        cout << frase << " -> " << (palindroma(pulita) ? "palindroma" : "no") << endl;
    }
}
