from string import ascii_lowercase as minuscole, ascii_uppercase as maiuscole

def cifrario(chiave):
    k = chiave % 26
    tabella = str.maketrans(minuscole + maiuscole,
                            minuscole[k:] + minuscole[:k] + maiuscole[k:] + maiuscole[:k])
    return lambda testo: testo.translate(tabella)

def a_mano(testo, chiave):
    esito = ""
    for c in testo:
        base = ord("A") if c.isupper() else ord("a")
        esito += chr((ord(c) - base + chiave) % 26 + base) if c.isalpha() else c
    return esito

for chiave in (3, -1, 13, 52):
    segreto = cifrario(chiave)("Zaino pronto alle 8!")
    print(f"{chiave:+3d}", segreto, a_mano(segreto, -chiave), sep=" | ")
