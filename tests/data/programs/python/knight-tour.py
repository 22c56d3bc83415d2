RIGHE, COLONNE = 3, 4
MOSSE = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]

def salta(s, r, c, n):
    s[r][c] = n
    if n == RIGHE * COLONNE:
        return True
    for dr, dc in MOSSE:
        if 0 <= r + dr < RIGHE and 0 <= c + dc < COLONNE \
                and s[r + dr][c + dc] == 0:
            if salta(s, r + dr, c + dc, n + 1):
                return True
    s[r][c] = 0
    return False

for c in range(COLONNE):
    s = [[0] * COLONNE for _ in range(RIGHE)]
    print("Partenza da", chr(ord("a") + c) + "1")
    if salta(s, 0, c, 1):
        for riga in s:
            for x in riga:
                print("%3d" % x, end="")
            print()
    else:
        print("nessun giro")
