from math import gcd

def mcd(a, b):
    while b != 0:
        a, b = b, a % b
    return abs(a)

def esteso(a, b):
    if b == 0:
        return a, 1, 0
    d, x, y = esteso(b, a % b)
    return d, y, x - (a // b) * y

for a, b in [(48, 18), (-48, 18), (17, -5), (-7, -2), (2**70, 6**20)]:
    d, x, y = esteso(a, b)
    print("a=%d b=%d quoziente=%d resto=%d" % (a, b, a // b, a % b))
    print("   mcd %s, %+d*a %+d*b = %d" % (mcd(a, b), x, y, d), mcd(a, b) == gcd(a, b))
print(-7.5 // 2, -7.5 % 2, int(-7 / 2), pow(3, 200, 1000), 2 ** -2)
