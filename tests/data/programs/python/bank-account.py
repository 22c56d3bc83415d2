class Conto:
    def __init__(self, causale, saldo=0):
        self.causale = causale
        self.__saldo = saldo
        self._movimenti = []

    @property
    def saldo(self):
        return self.__saldo

    @saldo.setter
    def saldo(self, nuovo):
        if nuovo < 0:
            raise ValueError("saldo insufficiente")
        self._movimenti.append(round(nuovo - self.__saldo, 2))
        self.__saldo = nuovo

    @staticmethod
    def euro(x):
        return "{:.2f} €".format(x).replace(".", ",")

    def __len__(self):
        return len(self._movimenti)

    def __repr__(self):
        return f"Conto({self.causale!r}, {self.euro(self.saldo)})"

gita = Conto("Gita", 120.5)
try:
    for importo in [30, -45.9, -80.25, -100, 5]:
        gita.saldo += importo
        print(gita, gita.saldo)
except ValueError as e:
    print("Operazione rifiutata:", e)
finally:
    print(len(gita), "movimenti", gita._movimenti)
