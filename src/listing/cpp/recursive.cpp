//@ include board

// Con la matrice piena nessuna mossa riesce, e la ricorsione si ferma.
//@ box 2
void visita(int x, int y, int n) { //@ entering
  matrice[y][x] = n; // occupa //@ entering
  if (n == CASELLE) // caso base //@ entering
    soluzione(); //@ entering_solved if !has_end
    if (x == $end_x && y == $end_y) //@ entering_full if has_end
      soluzione(); //@ entering_solved if has_end
  vector<Mossa> ordine = ordina(x, y); //@ entering if orders
  //@ if prunes
  if (senzaUscita(x, y, n)) { //@ entering
    matrice[y][x] = 0; // annulla //@ pruned
    return; // potatura //@ pruned
  }
  //@ endif
  // passo ricorsivo
  for (int k = 0; k < K; k++) { //@ looping
    int a = x + mosse[k].dx; //@ trying if !orders
    int b = y + mosse[k].dy; //@ trying if !orders
    int a = x + ordine[k].dx; //@ trying if orders
    int b = y + ordine[k].dy; //@ trying if orders
    if (dentro(a, b)) //@ trying
      if (matrice[b][a] == 0) //@ inside
        visita(a, b, n + 1); //@ placing
  }
  matrice[y][x] = 0; // annulla //@ exhausted
}
//@ include helpers
//@ box none

int main() {
  //@ box 1
  // le mosse fisse //@ setup if has_path
  matrice[$from_y][$from_x] = $from_n; //@ setup each fixed_move
  // la prima chiamata //@ setup
  visita($head_x, $head_y, $head_n); //@ setup
  //@ box none
  cout << "Soluzioni: " << soluzioni << endl;
  return 0;
}
