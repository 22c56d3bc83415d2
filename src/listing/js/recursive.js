//@ include board

// Con la matrice piena nessuna mossa riesce, e la ricorsione si ferma.
//@ box 2
function visita(x, y, n) { //@ entering
  matrice[y][x] = n; // occupa //@ entering
  if (n === caselle) // caso base //@ entering
    soluzione(); //@ entering_solved if !has_end
    if (x === $end_x && y === $end_y) //@ entering_full if has_end
      soluzione(); //@ entering_solved if has_end
  const ordine = ordina(x, y); //@ entering if orders
  //@ if prunes
  if (senzaUscita(x, y, n)) { //@ entering
    matrice[y][x] = 0; // annulla //@ pruned
    return; // potatura //@ pruned
  }
  //@ endif
  // passo ricorsivo
  for (let k = 0; k < K; k++) { //@ looping
    const [dx, dy] = mosse[k]; //@ trying if !orders
    const [dx, dy] = ordine[k]; //@ trying if orders
    const a = x + dx, b = y + dy; //@ trying
    if (dentro(a, b)) //@ trying
      if (matrice[b][a] === 0) //@ inside
        visita(a, b, n + 1); //@ placing
  }
  matrice[y][x] = 0; // annulla //@ exhausted
}
//@ include helpers
//@ box none

//@ box 1
const mosse = [ //@ setup
  $move_row //@ setup each move_row
]; //@ setup
const K = mosse.length; //@ setup
// le mosse fisse //@ setup if has_path
matrice[$from_y][$from_x] = $from_n; //@ setup each fixed_move
// la prima chiamata //@ setup
visita($head_x, $head_y, $head_n); //@ setup
//@ box none
console.log("Soluzioni: " + soluzioni);
