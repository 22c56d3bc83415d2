from functools import lru_cache

MONETE = (50, 20, 10, 5, 2, 1)

@lru_cache(maxsize=None)
def modi(resto, i=0):
    if resto == 0:
        return 1
    if resto < 0 or i == len(MONETE):
        return 0
    return modi(resto - MONETE[i], i) + modi(resto, i + 1)

for centesimi in (5, 12, 50, 100):
    print("{0:>4} centesimi ({1:.2f} €): {n:,} modi".format(centesimi, centesimi / 100, n=modi(centesimi)))
print("valori ricordati:", modi.cache_info().currsize)
