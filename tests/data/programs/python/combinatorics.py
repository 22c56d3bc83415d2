import itertools as it
import math

gusti = ["limone", "fragola", "nocciola", "menta"]

print("Coni da due gusti:", math.comb(len(gusti), 2))
for n, (a, b) in enumerate(it.combinations(gusti, 2), start=1):
    print(n, a, b, sep=" - ")

print("Podi:", math.perm(4, 3), len(list(it.permutations(gusti, 3))))
print(["".join(p) for p in it.product("TC", repeat=3)])
print(list(it.combinations_with_replacement(range(3), 2)))
print(list(it.accumulate(range(1, 9))))
print(list(it.chain("ab", [1, 2], (None, True))))
for lettera, gruppo in it.groupby("aaabccdddd"):
    print(len(list(gruppo)), lettera, sep="", end="")
print()
