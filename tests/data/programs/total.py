N = 5
mosse = [(0, -1), (1, 0), (0, 1), (-1, 0)]
m = [[0] * N for _ in range(N)]
totale = 0


def visita(x, y, n):
    global totale
    m[y][x] = n
    if n == N * N:
        totale += 1
    for dx, dy in mosse:
        if 0 <= x + dx < N and 0 <= y + dy < N and m[y + dy][x + dx] == 0:
            visita(x + dx, y + dy, n + 1)
    m[y][x] = 0


visita(0, 0, 1)
print("Soluzioni:", totale)
