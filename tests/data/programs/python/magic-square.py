import sys

q = []
LINEE = [(0,1,2), (3,4,5), (6,7,8), (0,3,6), (1,4,7), (2,5,8), (0,4,8), (2,4,6)]
CHIUDE = {k: [l for l in LINEE if l[-1] == k] for k in range(9)}

def prova():
    if len(q) == 9:
        for i in 0, 3, 6: print(q[i:i+3])
        print("colonna centrale", q[1::3], "diagonale", q[::4])
        sys.exit()   # ne basta uno
    for n in range(1, 10):
        if n in q: continue
        q.append(n)
        if all(q[a] + q[b] + q[c] == 15 for a, b, c in CHIUDE[len(q)-1]):
            prova()
        q.pop()

prova()
print("Nessun quadrato magico")
