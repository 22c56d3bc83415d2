from collections import defaultdict

confini = defaultdict(list)
for coppia in "Toscana-Umbria Toscana-Lazio Umbria-Marche Umbria-Lazio Marche-Lazio Marche-Toscana Lazio-Abruzzo".split():
    a, b = coppia.split("-")
    confini[a].append(b)
    confini[b].append(a)

def colora(regioni, colori, scelta):
    if not regioni:
        return scelta
    for colore in colori:
        if not any(scelta.get(v) == colore for v in confini[regioni[0]]):
            esito = colora(regioni[1:], colori, {**scelta, regioni[0]: colore})
            if esito:
                return esito
    return None

tavolozza = ("rosso", "verde", "blu", "giallo")
for k in range(1, 5):
    print(k, "colori:", colora(list(confini), tavolozza[:k], {}))
print({r: len(v) for r, v in confini.items()})
