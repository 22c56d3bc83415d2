import string

def pulisci(frase):
    return ''.join(c for c in frase.lower() if c in string.ascii_lowercase)

def palindroma(s):
    return len(s) < 2 or s[0] == s[-1] and palindroma(s[1:-1])

frasi = ['I topi non avevano nipoti', 'Oggi piove, domani no', "Ai lati d'Italia", '  ossesso ']
for f in frasi:
    p = pulisci(f)
    print(repr(f.strip().title()), palindroma(p), p == p[::-1])
    print('\tvocali:', sum(map(p.count, 'aeiou')), '\tprima o:', p.find('o'))
    if f.startswith(('I', 'A')) and not f.endswith(' '):
        print('\t' + f.swapcase().replace(' ', '_', 2))
