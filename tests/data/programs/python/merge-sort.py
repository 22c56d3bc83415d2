import random


def fondi(a, b):
    i = j = 0
    c = []
    while i < len(a) and j < len(b):
        if a[i] <= b[j]:
            c.append(a[i])
            i += 1
        else:
            c.append(b[j])
            j += 1
    c.extend(a[i:])
    c += b[j:]
    return c


def ordina(v, livello=0):
    print("| " * livello + str(v))
    if len(v) < 2:
        return v
    metà = len(v) // 2
    return fondi(ordina(v[:metà], livello + 1), ordina(v[metà:], livello + 1))


random.seed(7)
print(ordina([random.randint(-20, 99) for _ in range(10)]))
