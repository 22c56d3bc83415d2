import math

class Frazione:
    def __init__(self, num, den=1):
        d = math.gcd(num, den) * (-1 if den < 0 else 1)
        self.num = num // d
        self.den = den // d
    @classmethod
    def da_testo(cls, testo):
        return cls(*map(int, testo.split("/")))
    def __add__(self, f):
        return Frazione(self.num * f.den + f.num * self.den, self.den * f.den)
    def __mul__(self, f):
        return Frazione(self.num * f.num, self.den * f.den)
    def __eq__(self, f):
        return (self.num, self.den) == (f.num, f.den)
    def __float__(self):
        return self.num / self.den
    def __str__(self):
        return str(self.num) if self.den == 1 else "%d/%d" % (self.num, self.den)

for n in (1, 2, 5, 10, 50):
    s = sum((Frazione(1, k) for k in range(1, n + 1)), Frazione(0))
    print(n, s, float(s))
print(Frazione.da_testo("18/-24") * Frazione(2), Frazione(2, 4) != Frazione(1, 2))
