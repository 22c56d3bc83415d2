#include <iostream>
#include <string>
#include <cstring>
using namespace std;

int main() {
    string s = "sopra la panca la capra campa";
    cout << s.length() << " " << s.find("la") << " " << s.rfind("la") << " " << s.at(6) << endl;
    for (size_t p = s.find(' '); p != string::npos; p = s.find(' ', p + 1)) s[p] = '_';
    cout << s << endl;
    s.replace(0, 5, "sotto");
    s.erase(s.size() - 5);
    s.append("crepa").push_back('!');
    s.insert(0, "e ");
    cout << s << " " << strlen(s.c_str()) << endl;
    string data = "25/04/2021";
    int anno = stoi(data.substr(6)), mese = stoi(data.substr(3, 2));
    cout << anno + 1 << " " << to_string(mese) + "o mese" << endl;
    string a = "mela", b("melone");
    cout << (a < b) << (a == "mela") << (a.compare(b) > 0) << endl;
    a.swap(b);
    a.pop_back();
    b.clear();
    cout << a << " " << b.empty() << " " << string(10, '=') << endl;
}
