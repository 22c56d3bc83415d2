from dataclasses import dataclass, field


@dataclass
class Oggetto:
    nome: str
    peso: float
    valore: int = 10
    note: list = field(default_factory=list)

    @property
    def resa(self) -> float:
        return self.valore / self.peso


def migliore(cose, spazio):
    if len(cose) == 0:
        return 0, []
    o = cose[0]
    scelte = [migliore(cose[1:], spazio)]
    if o.peso <= spazio:
        v, presi = migliore(cose[1:], spazio - o.peso)
        scelte.append((v + o.valore, [o] + presi))
    return max(scelte, key=lambda s: s[0])


cose = [Oggetto("tenda", 3.2, 60), Oggetto("acqua", 1.5, 50), Oggetto("libro", 0.7),
        Oggetto("fornello", 2.1, 35), Oggetto(nome="mappa", peso=0.1, valore=25)]
cose[1].note.append("fresca")
valore, presi = migliore(cose, 5.6)
for o in presi:
    print(o, f"resa {o.resa:.1f}")
print(valore, Oggetto("libro", 0.7) == cose[2])
