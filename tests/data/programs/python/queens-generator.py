from itertools import islice


def regine(n, poste=()):
    """Produce le soluzioni una alla volta."""
    riga = len(poste)
    if riga == n:
        yield poste
        return
    vietate = {c + d * (riga - r) for r, c in enumerate(poste) for d in (-1, 0, 1)}
    for c in sorted(set(range(n)) - vietate):
        yield from regine(n, poste + (c,))


if __name__ == "__main__":
    for n in range(1, 7):
        print(f"n={n}: {sum(1 for _ in regine(n))}")
    print(next(regine(3), "nessuna"))
    print(*islice(regine(7), 3), sep="\n")
