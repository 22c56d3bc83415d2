//@ include board

// Per ogni livello: colonna, riga e prossima mossa.
int X[CASELLE + 1], Y[CASELLE + 1], L[CASELLE + 1];
vector<Mossa> ordine[CASELLE + 1]; //@ if orders
bool morta; //@ if prunes
//@ box 1
int n = 1; // il livello //@ setup
//@ box none

//@ box 3
void prova(int a, int b) { //@ inside
  if (matrice[b][a] != 0) return; //@ inside
  n++; // va avanti //@ placing
  X[n] = a; Y[n] = b; L[n] = 0; //@ placing
  matrice[b][a] = n; //@ placing
  if (n == CASELLE) soluzione(); //@ placing if !has_end
  //@ if has_end
  if (n == CASELLE) //@ placing
    if (a == $end_x && b == $end_y) //@ full
      soluzione(); //@ solved
  //@ endif
  morta = senzaUscita(a, b, n); //@ placing if prunes
  ordine[n] = ordina(a, b); //@ placing if orders
}
//@ include helpers
//@ box none

int main() {
  //@ box 1
  X[1] = $start_x; Y[1] = $start_y; L[1] = 0; //@ setup
  matrice[$start_y][$start_x] = 1; //@ setup
  morta = senzaUscita($start_x, $start_y, 1); //@ setup if prunes
  ordine[1] = ordina($start_x, $start_y); //@ setup if orders
  // le mosse fisse //@ setup if has_path
  L[n] = $from_l; prova($to_x, $to_y); //@ setup each fixed_move
  soluzione(); //@ setup if one_cell
  //@ box none

  //@ box 2
  while (n > $fixed) { //@ always
    if (L[n] == K) { //@ always if !prunes
    if (L[n] == K || morta) { //@ always if prunes
      // annulla la mossa //@ returning
      matrice[Y[n]][X[n]] = 0; //@ returning
      n--; // torna indietro //@ returning
      morta = false; //@ returning if prunes
    } else { //@ trying
      Mossa m = mosse[L[n]++]; //@ trying if !orders
      Mossa m = ordine[n][L[n]++]; //@ trying if orders
      int a = X[n] + m.dx; //@ trying
      int b = Y[n] + m.dy; //@ trying
      if (dentro(a, b)) prova(a, b); //@ trying
    }
  }
  //@ box none

  cout << "Soluzioni: " << soluzioni << endl;
  return 0;
}
