import heapq
from math import inf

strade = [("Torino", "Milano", 142), ("Torino", "Genova", 171), ("Milano", "Bologna", 215),
          ("Genova", "Firenze", 230), ("Bologna", "Firenze", 105), ("Firenze", "Roma", 275)]
grafo = {"Cagliari": []}
for a, b, km in strade:
    grafo.setdefault(a, []).append((b, km))
    grafo.setdefault(b, []).append((a, km))

dist = dict.fromkeys(grafo, inf)
dist["Torino"] = 0
coda = [(0, "Torino")]
while coda:
    d, u = heapq.heappop(coda)
    if d > dist[u]: continue
    for v, km in grafo[u]:
        if d + km < dist[v]:
            dist[v] = d + km
            heapq.heappush(coda, (dist[v], v))

for città in sorted(dist, key=dist.get):
    print("{:<10}{:>5}".format(città, dist[città]))
print(heapq.nsmallest(2, strade, key=lambda s: s[2]))
