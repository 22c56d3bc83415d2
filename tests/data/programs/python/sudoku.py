import copy

schema = [[0, 0, 0, 3],
          [0, 4, 0, 0],
          [0, 0, 3, 2],
          [0, 0, 0, 0]]

def candidati(g, r, c):
    riquadro = {g[r // 2 * 2 + i][c // 2 * 2 + j] for i in (0, 1) for j in (0, 1)}
    return sorted({1, 2, 3, 4} - (set(g[r]) | {riga[c] for riga in g} | riquadro))

def risolvi(g, k=0):
    if k == 16:
        return g
    r, c = divmod(k, 4)
    if g[r][c]:
        return risolvi(g, k + 1)
    for n in candidati(g, r, c):
        nuova = copy.deepcopy(g)
        nuova[r][c] = n
        if (finita := risolvi(nuova, k + 1)) is not None:
            return finita

for prima, dopo in zip(schema, risolvi(schema)):
    print(" ".join(str(x or "_") for x in prima), "  ", *dopo)
