# La conta: chi esce dal cerchio e chi resta
import sys
from collections import deque
sys.setrecursionlimit(2000)

def ultimo(n, k):
    return 0 if n == 1 else (ultimo(n - 1, k) + k) % n

sillabe = "am ba ra bà cic cì coc cò".split()
cerchio = deque(range(1, 11))
recenti = deque(maxlen=3)
while len(cerchio) > 1:
    cerchio.rotate(1 - len(sillabe))
    recenti.append(cerchio.popleft())
    print("esce", recenti[-1], "restano", list(cerchio))
print(cerchio, recenti)
print(ultimo(10, len(sillabe)) + 1, ultimo(200, len(sillabe)) + 1)
sys.exit(0)
