COPPIE = dict(zip(")]}", "([{"))

def bilanciata(testo):
    pila = []
    for c in testo:
        if c in COPPIE.values():
            pila.append(c)
        elif c in COPPIE and (not pila or pila.pop() != COPPIE[c]):
            return False
    return pila == []

def genera(aperte, chiuse=0, s=""):
    if aperte == chiuse == 0:
        yield s
    if aperte:
        yield from genera(aperte - 1, chiuse + 1, s + "(")
    if chiuse:
        yield from genera(aperte, chiuse - 1, s + ")")

for s in [*genera(4), "{2*[3+(4-1)]}", "([)]", "((", ""]:
    print(f"{s!r:18}{bilanciata(s)}")
