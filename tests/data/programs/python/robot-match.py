def esegui(comando, x, y):
    match comando.split():
        case ["nord" | "su", n]:
            return x, y + int(n)
        case ["est", n] if n.isdigit():
            return x + int(n), y
        case ["ripeti", volte, *resto]:
            for _ in range(int(volte)):
                x, y = esegui(" ".join(resto), x, y)
        case ["casa"]:
            return 0, 0
        case _:
            print("Non capisco:", comando)
    return x, y

posizione = 0, 0
for comando in ["nord 2", "est 2", "est molto", "ripeti 2 ripeti 3 su -1", "casa", "su 5"]:
    posizione = esegui(comando, *posizione)
    match posizione:
        case (0, 0):
            print("all'origine")
        case (0, y):
            print(f"sull'asse y, a quota {y}")
        case (x, y) as punto:
            print("in", punto, "sulla bisettrice" if x == y else "")
