from collections import Counter

def fattori(n):
    d = 2
    while d * d <= n:
        while n % d == 0:
            yield d
            n //= d
        d += 1
    if n > 1:
        yield n

def scrivi(conteggio):
    return " · ".join(f"{p}^{e}" if e > 1 else str(p) for p, e in sorted(conteggio.items()))

for n in [360, 97, 1_001, 2**32 + 1, 10**20]:
    print(f"{n:_} = {scrivi(Counter(fattori(n)))}")
a, b = Counter(fattori(360)), Counter(fattori(84))
print("MCD", scrivi(a & b), "mcm", scrivi(a | b))
