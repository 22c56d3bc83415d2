def contatore(inizio=0, passo=1):
    valore = inizio
    def avanti():
        nonlocal valore
        valore += passo
        return valore
    return avanti

def componi(*funzioni):
    def composta(x):
        for f in reversed(funzioni):
            x = f(x)
        return x
    return composta

cassa, rovescia = contatore(), contatore(10, passo=-3)
print([cassa(), cassa(), rovescia(), cassa(), rovescia()])
print(componi(str, abs, lambda x: x - 10)(3) * 3)

# tutte ricordano l'ultimo valore di k...
print([f(10) for f in [lambda x: x * k for k in range(1, 4)]])
# ...a meno di fissarlo
print([f(10) for f in [lambda x, k=k: x * k for k in range(1, 4)]])
