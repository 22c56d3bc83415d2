from random import seed, randint, random, choice, shuffle

seed(42)
LANCI = 360
uscite = [0] * 13
for _ in range(LANCI):
    uscite[randint(1, 6) + randint(1, 6)] += 1
for somma in range(2, 13):
    print(f"{somma:2} {uscite[somma] / LANCI:6.1%}", "*" * (uscite[somma] // 2))

dentro = sum(random() ** 2 + random() ** 2 <= 1 for _ in range(500))
print("pi greco vale circa", 4 * dentro / 500)

mazzo = [f"{n} di {s}" for s in ("coppe", "denari", "spade", "bastoni") for n in range(1, 11)]
shuffle(mazzo)
print(mazzo[:3], choice(["testa", "croce"]))
