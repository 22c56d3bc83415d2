import time

n = int(input("Quanti dischi?\n"))
pioli = {"A": list(range(n, 0, -1)), "B": [], "C": []}

def sposta(quanti, da, a, appoggio):
    if quanti == 0:
        return 0
    mosse = sposta(quanti - 1, da, appoggio, a)
    pioli[a].append(pioli[da].pop())
    print(da, "->", a, pioli, flush=True)
    time.sleep(0.001)
    return mosse + 1 + sposta(quanti - 1, appoggio, a, da)

print("Mosse:", sposta(n, da="A", a="C", appoggio="B"))
print("Con 64 dischi:", 2**64 - 1)
