# Percorsi che passano una sola volta per ogni casella
R = 3
C = 4
FRECCE = {"↑": (-1, 0), "→": (0, 1), "↓": (1, 0), "←": (0, -1)}
libere = {(r, c) for r in range(R) for c in range(C)}

def percorri(r, c, strada=""):
  libere.remove((r, c))
  try:
    if not libere:
      print(strada, "fine in", (r, c))
      return 1
    totale = 0
    for freccia, (dr, dc) in FRECCE.items():
      if (r + dr, c + dc) in libere:
        totale += percorri(r + dr, c + dc, strada + freccia)
    return totale
  finally:
    libere.add((r, c))

print("Percorsi: {}".format(percorri(0, 0)))
