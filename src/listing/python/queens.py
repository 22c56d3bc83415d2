N = 6
# colonna[r] è la colonna della regina della riga r, o 0. Si conta da 1.
colonna = [0] * (N + 1)


# Stampa una soluzione su una riga.
def stampa():
    print(*colonna[1:])


# Vero se nessuna regina delle righe precedenti attacca (riga, c).
def sicura(riga, c):
    # Tocca a te.
    return True


# Mette in tutti i modi le regine, da questa riga in poi.
def metti(riga):
    # Tocca a te: caso base, scegli, controlla, ricorri, annulla.
    pass


metti(1)
