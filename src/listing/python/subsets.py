N = 6
numeri = [2, 3, 5, 7, 8, 10]
OBIETTIVO = 15
# preso[i] dice se numeri[i] è nel sottoinsieme.
preso = [False] * N


# Stampa una soluzione su una riga.
def stampa():
    print(*[numeri[i] for i in range(N) if preso[i]])


# Aggiunge in tutti i modi altri numeri, dal posto primo in poi.
def aggiungi(primo, somma):
    # Tocca a te: caso base, scegli, controlla, ricorri, annulla.
    pass


aggiungi(0, 0)
