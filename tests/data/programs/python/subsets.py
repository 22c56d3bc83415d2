def parti(insieme: list[int]) -> list[list[int]]:
    if not insieme:
        return [[]]
    primo, *resto = insieme
    senza = parti(resto)
    return senza + [[primo, *s] for s in senza]


def con_maschere(insieme: list[int]) -> list[list[int]]:
    n: int = len(insieme)
    return [[x for i, x in enumerate(insieme) if m >> i & 1] for m in range(2 ** n)]


dati: list[int] = [2, 3, 5, 7]
for s in sorted(parti(dati), key=lambda s: (len(s), s)):
    print(f"{str(s):<14} somma {sum(s):>2}")
print(sorted(parti(dati)) == sorted(con_maschere(dati)))
