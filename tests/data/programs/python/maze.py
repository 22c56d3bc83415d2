import sys

lab = [list(riga.rstrip("\n")) for riga in sys.stdin if riga.strip()]

def esci(r, c):
    if r not in range(len(lab)) or c not in range(len(lab[0])):
        return False
    if lab[r][c] == "U":
        return True
    if lab[r][c] != ".":
        return False
    lab[r][c] = "*"
    if esci(r, c+1) or esci(r+1, c) or esci(r, c-1) or esci(r-1, c):
        return True
    lab[r][c] = "x"  # vicolo cieco
    return False

print("L'uscita c'è!" if esci(0, 0) else "Nessuna uscita")
for riga in lab:
    print(*riga, sep="")
