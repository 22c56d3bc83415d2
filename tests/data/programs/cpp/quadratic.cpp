#include <iostream>
#include <cmath>
#define QUADRATO(x) ((x)*(x))
#define EPS 1e-9
using namespace std;

int risolvi(double a, double b, double c, double &x1, double &x2) {
    double delta = QUADRATO(b) - 4*a*c;
    if (delta < -EPS) return 0;
    if (fabs(delta) < EPS) { x1 = x2 = -b/(2*a); return 1; }
    x1 = (-b - sqrt(delta))/(2*a);
    x2 = (-b + sqrt(delta))/(2*a);
    return 2;
}

int main() {
    double eq[4][3] = {{1,-5,6}, {4,4,1}, {1,0,2}, {0.5,-1.2,-3}};
    for (int i=0; i<4; i++) {
        double x1, x2;
        switch (risolvi(eq[i][0], eq[i][1], eq[i][2], x1, x2)) {
            case 0: cout << "impossibile" << endl; continue;
            case 1: cout << "x = " << x1; break;
            case 2: cout << "x1 = " << x1 << ", x2 = " << x2; break;
        }
        cout << " tra " << floor(x1) << " e " << ceil(x2) << ", x1^3 = " << pow(x1,3) << endl;
    }
}
