class Cavallo:
    SALTI = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]

    def __init__(self, lato):
        self.lato = lato
        self.visitate = {}

    def uscite(self, casella):
        r, c = casella
        vicine = ((r + a, c + b) for a, b in self.SALTI)
        return [v for v in vicine if v not in self.visitate and all(0 <= x < self.lato for x in v)]

    def giro(self, casella=(0, 0)):
        self.visitate[casella] = len(self.visitate) + 1
        if len(self.visitate) == self.lato ** 2:
            return True
        for v in sorted(self.uscite(casella), key=lambda v: len(self.uscite(v))):
            if self.giro(v):
                return True
        del self.visitate[casella]
        return False

    def __str__(self):
        indici = range(self.lato)
        return "\n".join(" ".join(f"{self.visitate[r, c]:02d}" for c in indici) for r in indici)


cavallo = Cavallo(6)
print(cavallo if cavallo.giro() else "Impossibile")
