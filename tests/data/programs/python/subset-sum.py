def risolvi(numeri, obiettivo):
    chiamate = 0
    soluzioni = []

    def cerca(i, scelti, resto):
        nonlocal chiamate
        chiamate += 1
        if resto == 0:
            soluzioni.append(scelti[:])
        elif i < len(numeri) and resto > 0:
            scelti.append(numeri[i])
            cerca(i + 1, scelti, resto - numeri[i])
            del scelti[-1]
            cerca(i + 1, scelti, resto)

    cerca(0, [], obiettivo)
    return soluzioni, chiamate

numeri = list(map(int, input("Numeri:\n").split()))
obiettivo = int(input("Somma da ottenere:\n"))
soluzioni, chiamate = risolvi(numeri, obiettivo)
for s in soluzioni:
    print(" + ".join(map(str, s)), "=", obiettivo)
print(f"{chiamate=}")
