"""Runs the Italian pseudocode, by rewriting each of its forms as Python."""

import re
from collections import defaultdict

RULES = [
    (r" *//.*", ""),
    (r" = ", " == "),
    (r"←", "="),
    (r"≤", "<="),
    (r"PROCEDURA prova(.*)", r"def prova\1:\n  global n, morta"),
    (r"PROCEDURA soluzione(.*)", r"def soluzione\1:\n  global soluzioni"),
    (r"(?:PROCEDURA|FUNZIONE) (.*)", r"def \1:"),
    (r"SE (.*) ALLORA", r"if \1:"),
    (r"MENTRE (.*) ESEGUI", r"while \1:"),
    (r"PER OGNI (.*) ESEGUI", r"for \1:"),
    (r"PER (\w+) DA (.*) A (.*) ESEGUI", r"for \1 in range(\2, \3 + 1):"),
    (r"AGGIUNGI (.*) A (\w+)", r"\2.append(\1)"),
    (r"(\w+) ORDINATE SECONDO (\w+)", r"sorted(\1, key=lambda pair: \2(*pair))"),
    (r"SCRIVI matrice", r"[print(*row.values()) for row in matrice.values()]; print()"),
    (r"SCRIVI (.*)", r"print(\1)"),
]
WORDS = dict(ALTRIMENTI="else:", RESTITUISCI="return", ESCI="return", VERO="True", FALSO="False")
WORDS.update(E="and", O="or", NON="not", IN="in", lunghezza="len", copia="list")


def run(text):
    for pattern, python in RULES:
        text = re.sub(pattern, python, text)
    text = re.sub(r"\w+", lambda word: WORDS.get(word[0], word[0]), text)
    exec(text, dict(matrice=defaultdict(dict), X={}, Y={}, L={}, ordine={}))
