magazzino = [
    {"nome": "quaderno", "pezzi": 120, "prezzo": 1.8},
    {"nome": "calcolatrice", "pezzi": 75, "prezzo": 17.99},
    {"nome": "penna", "pezzi": 0, "prezzo": 0.65},
    {"nome": "compasso", "pezzi": 9, "prezzo": 6.5, "sconto": 0.15},
]
LARGO = 14

magazzino[0].update(pezzi=100)
print(f"{'Articolo':<{LARGO}}{'Pezzi':^7}{'Valore':>10}")
print("=" * 31)
totale = 0.0
for a in sorted(magazzino, key=lambda a: (-a["pezzi"], a["nome"])):
    valore = a["pezzi"] * a["prezzo"] * (1 - a.get("sconto", 0))
    totale += valore
    print(f"{a['nome'].capitalize():.<{LARGO}}{a['pezzi']:^7d}{valore:>10,.2f}")
print("Totale:", round(totale, 1))
print("Il più caro: %(nome)s a %(prezzo).2f euro" % max(magazzino, key=lambda a: a["prezzo"]))
print(magazzino[-1].pop("sconto"), list(magazzino[-1].keys()))
