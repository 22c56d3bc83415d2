# Percorsi: $link
# Riempie la matrice in tutti i modi, passando una volta per casella.

LARGHEZZA = $width
ALTEZZA = $height
CASELLE = $cells
#@ if has_holes
BUCHI = [
    $hole_row #@ each hole_row
]
#@ endif

# Righe e colonne contano da 1. Una casella libera vale 0.
matrice = [[0] * (LARGHEZZA + 1) for _ in range(ALTEZZA + 1)]
soluzioni = 0


# Vero se la casella esiste.
def dentro(a, b):
    if (a, b) in BUCHI: #@ if has_holes
        return False #@ if has_holes
    return 1 <= a <= LARGHEZZA and 1 <= b <= ALTEZZA


# Conta e stampa una soluzione.
def soluzione():
    global soluzioni
    soluzioni += 1
    for riga in matrice[1:]:
        print("".join(str(numero).rjust(4) for numero in riga[1:]))
    print()
