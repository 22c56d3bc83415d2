import time

def conta(funzione):
    def avvolta(*args, **kwargs):
        avvolta.chiamate += 1
        return funzione(*args, **kwargs)
    avvolta.chiamate = 0
    return avvolta

@conta
def lento(n):
    return n if n < 2 else lento(n - 1) + lento(n - 2)

@conta
def veloce(n, memo={0: 0, 1: 1}):
    if n not in memo:
        memo[n] = veloce(n - 1) + veloce(n - 2)
    return memo[n]

inizio = time.perf_counter()
print(lento(15), lento.chiamate)
print(veloce(100), veloce.chiamate)
print("sezione aurea:", veloce(100) / veloce(99))
durata = time.perf_counter() - inizio
assert durata >= 0, "il tempo non torna indietro"
