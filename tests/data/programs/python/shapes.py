import math


class Figura:
    create = 0

    def __init__(self, nome):
        self.nome = nome
        Figura.create += 1

    def area(self):
        raise NotImplementedError("area non definita")

    def __str__(self):
        return f"{self.nome} di area {self.area():.3f}"

    def __lt__(self, altra):
        return self.area() < altra.area()


class Cerchio(Figura):
    def __init__(self, raggio):
        Figura.__init__(self, "cerchio")
        self.raggio = raggio

    def area(self):
        return math.pi * self.raggio ** 2


class Rettangolo(Figura):
    def __init__(self, base, altezza, nome="rettangolo"):
        super().__init__(nome)
        self.base, self.altezza = base, altezza

    def area(self):
        return self.base * self.altezza


class Quadrato(Rettangolo):
    def __init__(self, lato):
        super().__init__(lato, lato, nome="quadrato")


for f in sorted([Cerchio(2), Rettangolo(2, 3.5), Quadrato(3)]):
    print(f, isinstance(f, Rettangolo))
try:
    print(Figura("punto"))
except NotImplementedError as e:
    print("Errore:", e)
print(Figura.create, "figure")
