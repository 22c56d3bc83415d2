import math

LIMITE = 300
primo = [True] * (LIMITE + 1)
primo[:2] = [False, False]
for i in range(2, math.isqrt(LIMITE) + 1):
    if primo[i]:
        primo[i*i::i] = [False] * len(range(i*i, LIMITE + 1, i))

primi = [n for n, p in enumerate(primo) if p]
for i, p in enumerate(primi, 1):
    print(f"{p:4}", end="\n" if i % 12 == 0 else "")
print()
print(f"Sono il {len(primi) / LIMITE:.1%}, stima {LIMITE / math.log(LIMITE):.2f}")
print("Gemelli:", [(a, b) for a, b in zip(primi, primi[1:]) if b - a == 2][:8])
