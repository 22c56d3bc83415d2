# Problema delle N regine
N = 6
colonne = []
soluzioni = 0

def sicura(c):
    r = len(colonne)
    for i in range(r):
        if colonne[i] == c or abs(colonne[i] - c) == r - i:
            return False
    return True

def piazza():
    global soluzioni
    if len(colonne) == N:
        soluzioni += 1
        print("Soluzione", soluzioni)
        for c in colonne:
            print(". " * c + "♛" + " ." * (N - c - 1))
        return
    for c in range(N):
        if sicura(c):
            colonne.append(c)
            piazza()
            colonne.pop()

piazza()
print("In tutto:", soluzioni)
