"""Il lupo, la capra e il cavolo."""
TUTTI = frozenset({"lupo", "capra", "cavolo"})


def pericolo(riva):
    return {"lupo", "capra"} <= riva or {"capra", "cavolo"} <= riva


def attraversa(sinistra, barca, visti, mosse):
    if not sinistra and barca == 1:
        print(len(mosse), "viaggi:", ", ".join(mosse))
        return
    qui = TUTTI - sinistra if barca else sinistra
    for chi in [None] + sorted(qui):
        carico = {chi} if chi else set()
        stato = (sinistra ^ carico, 1 - barca)
        if pericolo(qui - carico) or stato in visti:
            continue
        attraversa(*stato, visti | {stato}, mosse + ["><"[barca] + (chi or "vuota")])


attraversa(TUTTI, 0, {(TUTTI, 0)}, [])
