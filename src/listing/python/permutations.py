N = 4
# fila[p] è il numero che sta al posto p. I posti contano da 0.
fila = [0] * N
# usato[k] dice se k è già nella fila.
usato = [False] * (N + 1)


# Stampa una soluzione su una riga.
def stampa():
    print(*fila)


# Riempie in tutti i modi la fila, da questo posto in poi.
def riempi(posto):
    # Tocca a te: caso base, scegli, controlla, ricorri, annulla.
    pass


riempi(0)
