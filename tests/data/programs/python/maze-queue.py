from collections import deque, namedtuple

Punto = namedtuple("Punto", "r c")
MAPPA = """\
#########
#..#....#
#.##.##.#
#....#..#
##.#...##
#########""".splitlines()

partenza, arrivo = Punto(1, 1), Punto(r=3, c=7)
padre = {partenza: None}
coda = deque([partenza])
while coda:
    p = coda.popleft()
    if p == arrivo:
        break
    for q in (p._replace(r=p.r - 1), p._replace(r=p.r + 1), Punto(p.r, p.c - 1), Punto(p.r, p.c + 1)):
        if MAPPA[q.r][q.c] != "#" and q not in padre:
            padre[q] = p
            coda.append(q)
else:
    print("Non raggiungibile")

strada = deque()
while p is not None:
    strada.appendleft(p)
    p = padre[p]
print(len(strada) - 1, "passi")
for p in strada:
    print(p)
