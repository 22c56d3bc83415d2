/* Radice quadrata per approssimazioni successive */
#include <stdio.h>
#include <math.h>

double radice(double a, double x, int *passi)
{
    double y = (x + a / x) / 2;
    (*passi)++;
    return fabs(y - x) < 1e-10 ? y : radice(a, y, passi);
}

int main()
{
    double valori[] = {0.0004, 2, 10, 12345.678, 1e10};
    int i = 0;
    do {
        int passi = 0;
        double r = radice(valori[i], 1.0, &passi);
        float corto = (float) r;
        printf("%-10g %16.8f %16.8f %.3e %2d passi\n", valori[i], r, corto, sqrt(valori[i]), passi);
    } while (++i < 5);
    printf("%f %5.1f %.0f\n", pow(1.05, 10), round(-2.5), 2.5);
    return 0;
}
