def appiattisci(x):
    if isinstance(x, (list, tuple)):
        for elemento in x:
            yield from appiattisci(elemento)
    else:
        yield x

def profondita(x):
    if type(x) is not list:
        return 0
    return 1 + max(map(profondita, x), default=0)

scatole = [1, [2.5, ["tre", []], (4, 5)], [[[None]]], "l'ultimo"]
print(list(appiattisci(scatole)), profondita(scatole))
g = appiattisci(scatole)
while True:
    try:
        print(type(next(g)).__name__, end=";")
    except StopIteration:
        print(" fine")
        break
