import random

class Nodo:
    def __init__(self, dato):
        self.dato = dato
        self.sx = self.dx = None

    def __iter__(self):
        if self.sx: yield from self.sx
        yield self.dato
        if self.dx: yield from self.dx

def inserisci(nodo, x):
    if nodo is None: return Nodo(x)
    if x < nodo.dato: nodo.sx = inserisci(nodo.sx, x)
    else: nodo.dx = inserisci(nodo.dx, x)
    return nodo

def disegna(nodo, livello=0):
    if nodo:
        disegna(nodo.dx, livello + 1)
        print("    " * livello, nodo.dato)
        disegna(nodo.sx, livello + 1)

random.seed(2024)
radice = None
for x in random.sample(range(1, 91), 12):
    radice = inserisci(radice, x)
disegna(radice)
print(list(radice), 90 in radice)
