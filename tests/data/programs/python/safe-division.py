class TroppoGrande(Exception):
    pass

def dividi(riga):
    a, b = riga.split()
    if abs(int(a)) > 1000:
        raise TroppoGrande(f"{a} supera 1000")
    return int(a) / int(b)

lette = 0
while True:
    try:
        risultato = dividi(input("Due numeri:\n"))
    except EOFError:
        break
    except ZeroDivisionError:
        print("Non si divide per zero")
    except (ValueError, TroppoGrande) as errore:
        print(type(errore).__name__, errore if isinstance(errore, TroppoGrande) else "dati non validi")
    else:
        print("Risultato:", risultato)
    finally:
        lette += 1
print("Tentativi:", lette)
