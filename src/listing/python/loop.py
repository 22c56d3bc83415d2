#@ include board


#@ box 3
def prova(a, b): #@ inside
    global n #@ if !prunes
    global n, morta #@ if prunes
    if matrice[b][a] == 0: #@ inside
        n += 1  # va avanti #@ placing
        X[n], Y[n], L[n] = a, b, 0 #@ placing
        matrice[b][a] = n #@ placing
        if n == CASELLE: #@ placing
            soluzione() #@ solved if !has_end
            if (a, b) == ($end_x, $end_y): #@ full if has_end
                soluzione() #@ solved if has_end
        morta = senza_uscita(a, b, n) #@ placing if prunes
        ordine[n] = ordina(a, b) #@ placing if orders
#@ include helpers
#@ box none


# Per ogni livello: colonna, riga e prossima mossa.
X = [0] * (CASELLE + 1)
Y = [0] * (CASELLE + 1)
L = [0] * (CASELLE + 1)
ordine = [None] * (CASELLE + 1) #@ if orders

#@ box 1
mosse = [ #@ setup
    $move_row #@ setup each move_row
] #@ setup
K = len(mosse) #@ setup
n = 1  # il livello #@ setup
X[1], Y[1], L[1] = $start_x, $start_y, 0 #@ setup
matrice[$start_y][$start_x] = 1 #@ setup
morta = senza_uscita($start_x, $start_y, 1) #@ setup if prunes
ordine[1] = ordina($start_x, $start_y) #@ setup if orders
# le mosse fisse #@ setup if has_path
L[n] = $from_l; prova($to_x, $to_y) #@ setup each fixed_move
soluzione() #@ setup if one_cell
#@ box none

#@ box 2
while n > $fixed: #@ always
    if L[n] == K: #@ always if !prunes
    if L[n] == K or morta: #@ always if prunes
        # annulla la mossa #@ returning
        matrice[Y[n]][X[n]] = 0 #@ returning
        n -= 1  # torna indietro #@ returning
        morta = False #@ returning if prunes
    else: #@ trying
        dx, dy = mosse[L[n]] #@ trying if !orders
        dx, dy = ordine[n][L[n]] #@ trying if orders
        L[n] += 1 #@ trying
        a, b = X[n] + dx, Y[n] + dy #@ trying
        if dentro(a, b): #@ trying
            prova(a, b) #@ inside
#@ box none

print("Soluzioni:", soluzioni)
