#include <stdio.h>
#include <stdbool.h>
#define BIT(n, i) (((n) >> (i)) & 1u)
typedef unsigned char byte;

void binario(byte b) {
   for (int i = 7; i >= 0; --i) putchar('0' + BIT(b, i));
}

bool dispari(unsigned n) {
   bool p = false;
   while (n) { p = !p; n &= n - 1; }
   return p;
}

unsigned casuale(void) {
   static unsigned seme = 2463534242u;
   seme ^= seme << 13;
   seme ^= seme >> 17;
   seme ^= seme << 5;
   return seme;
}

int main(void) {
   for (int i = 0; i < 8; i++) {
      unsigned n = casuale();
      byte b = n;
      binario(b); printf(" "); binario(~b);
      printf(" %10u %08X %#x %#o %d %llu\n", n, n, b, b, dispari(n), (unsigned long long) n * n);
   }
   return 0;
}
