import math
from functools import reduce

def fattoriale(n):
    if n <= 1:
        return 1
    else:
        return n * fattoriale(n - 1)

for n in (0, 5, 13, 20, 25, 50):
    print(n, "! = ", fattoriale(n), sep="")

cento = reduce(lambda a, b: a * b, range(1, 101), 1)
cifre = str(cento)
print(cento == math.factorial(100), len(cifre), "cifre")
print("zeri finali:", len(cifre) - len(cifre.rstrip("0")))
print("somma delle cifre:", sum(int(c) for c in cifre))
print(f"{cento:.4e}", cento // fattoriale(98), cento / fattoriale(99), cento % 101)
