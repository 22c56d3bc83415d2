def stampa(titolo, m):
    print(titolo.center(21, "-"))
    for riga in m:
        print(("{:7}" * len(riga)).format(*riga))

def prodotto(a, b):
    return [[sum(x * y for x, y in zip(r, c)) for c in zip(*b)] for r in a]

def determinante(m):
    if len(m) == 1:
        return m[0][0]
    return sum((-1) ** j * m[0][j] * determinante([r[:j] + r[j + 1:] for r in m[1:]])
               for j in range(len(m)))

A = [[2, -1, 0], [1, 3, 4], [0, 5, -2]]
stampa("A", A)
stampa("ruotata", list(zip(*reversed(A))))
stampa("quadrato", prodotto(A, A))
print("det =", determinante(A), determinante(prodotto(A, A)))
