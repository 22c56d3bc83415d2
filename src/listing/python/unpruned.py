N = 5
mosse = [(0, -1), (1, 0), (0, 1), (-1, 0)]
matrice = [[0] * N for _ in range(N)]
soluzioni = 0


def libera(a, b):
    return 0 <= a < N and 0 <= b < N and matrice[b][a] == 0


# CUT_OFF
def inutile(a, b):
    # YOUR_TURN
    return False


def visita(a, b, n):
    global soluzioni
    matrice[b][a] = n
    if n == N * N:
        soluzioni += 1
    elif not inutile(a, b):
        for dx, dy in mosse:
            if libera(a + dx, b + dy):
                visita(a + dx, b + dy, n + 1)
    matrice[b][a] = 0


visita(0, 0, 1)
print(soluzioni)
