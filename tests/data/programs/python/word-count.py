import sys
import string
from collections import Counter

testo = sys.stdin.read()
parole = [p.strip(string.punctuation).lower() for p in testo.split()]
frequenze = Counter(parole)

print(testo.count("\n"), "righe,", len(parole), "parole,", len(frequenze), "diverse")
for parola, volte in frequenze.most_common(5):
    print(f"{parola:>10} {'#' * volte}")

per_lunghezza = {}
for p in frequenze:
    per_lunghezza.setdefault(len(p), []).append(p)
for n in sorted(per_lunghezza, reverse=True):
    print(n, per_lunghezza[n])
print(frequenze["lupo"])
