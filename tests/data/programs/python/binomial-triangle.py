import sys
from itertools import islice

def righe():
    riga = [1]
    while True:
        yield riga
        riga = [a + b for a, b in zip([0] + riga, riga + [0])]

scrivi = sys.stdout.write
for riga in islice(righe(), 8):
    scrivi(f"{' '.join(map(str, riga)):^30}".rstrip())
    scrivi("\n")
for n, riga in zip(range(16), righe()):
    scrivi(" " * (15 - n) + " ".join("▲" if x % 2 else " " for x in riga) + "\n")
*_, ultima = islice(righe(), 71)
print(ultima[35], sum(ultima) == 1 << 70)
