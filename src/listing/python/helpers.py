#@ if orders


# Prima le mosse con meno uscite.
def ordina(x, y):
    def uscite(mossa):
        a, b = x + mossa[0], y + mossa[1]
        if not libera(a, b):
            return 99
        return len(vicine(a, b))
    return sorted(mosse, key=uscite)
#@ endif
#@ if prunes


# Vero se è inutile proseguire.
def senza_uscita(x, y, n):
    resto = CASELLE - n
    if resto == 0:
        return False
    if not libera($end_x, $end_y): #@ if has_end
        return True #@ if has_end
    uscite = vicine(x, y)
    # Una zona resta isolata?
    if zona(uscite[:1], vicine) < resto: #@ if !one_way
    if zona(uscite[:1], intorno) < resto: #@ if one_way
        return True
    if zona(uscite, vicine) < resto: #@ if one_way
        return True #@ if one_way
    # Quali possono solo essere ultime?
    ultime = 0
    for b in range(1, ALTEZZA + 1):
        for a in range(1, LARGHEZZA + 1):
            if libera(a, b):
                if ultima(a, b, uscite):
                    ultime += 1
    return ultime > 1


# Vero se può solo essere l'ultima.
def ultima(a, b, uscite):
    if (a, b) == ($end_x, $end_y): #@ if has_end
        return True #@ if has_end
    #@ if one_way
    if not vicine(a, b):
        return True
    vie = len(intorno(a, b))
    #@ endif
    vie = len(vicine(a, b)) #@ if !one_way
    if (a, b) in uscite:
        vie += 1
    return vie < 2


# Quante caselle si raggiungono.
def zona(inizio, passo):
    viste, pila = set(), list(inizio)
    while pila:
        a, b = pila.pop()
        if (a, b) not in viste:
            viste.add((a, b))
            pila.extend(passo(a, b))
    return len(viste)


def libera(a, b):
    return (dentro(a, b)
            and matrice[b][a] == 0)


# Le caselle libere raggiungibili.
def vicine(a, b):
    return [(a + dx, b + dy)
            for dx, dy in mosse
            if libera(a + dx, b + dy)]
#@ if one_way


# Anche quelle da cui si arriva.
def intorno(a, b):
    prima = {(a - dx, b - dy)
             for dx, dy in mosse
             if libera(a - dx, b - dy)}
    return prima | set(vicine(a, b))
#@ endif
#@ endif
