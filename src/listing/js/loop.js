//@ include board

// Per ogni livello: colonna, riga e prossima mossa.
const X = [], Y = [], L = [];

// Con un argomento in più scrivono, senza leggono.
function accedi(vettore, i, valore) {
  if (valore !== undefined) vettore[i] = valore;
  return vettore[i];
}
const x = (n, valore) => accedi(X, n, valore);
const y = (n, valore) => accedi(Y, n, valore);
const l = (n, valore) => accedi(L, n, valore);
function matrice(a, b, valore) {
  if (valore !== undefined) righe[b][a] = valore;
  return righe[b][a];
}

function fine() {
  console.log("Soluzioni: " + soluzioni);
}

//@ box 3
function prova(a, b) { //@ inside
  if (matrice(a, b) !== 0) return; //@ inside
  n = n + 1; // va avanti //@ placing
  x(n, a); y(n, b); l(n, 0); //@ placing
  matrice(a, b, n); //@ placing
  if (n === caselle) soluzione(); //@ placing if !has_end
  if (n === caselle && //@ placing if has_end
      a === $end_x && b === $end_y) soluzione(); //@ placing if has_end
  morta = senzaUscita(); //@ placing if prunes
  ordine[n] = ordina(a, b); //@ placing if orders
}
//@ include helpers
//@ box none

//@ box 1
const mosse = [ //@ setup
  $move_row //@ setup each move_row
]; //@ setup
let n = 1; // il livello //@ setup
x(1, $start_x); y(1, $start_y); l(1, 0); //@ setup
matrice($start_x, $start_y, 1); //@ setup
let morta = senzaUscita(); //@ setup if prunes
const ordine = []; //@ setup if orders
ordine[1] = ordina($start_x, $start_y); //@ setup if orders
// le mosse fisse //@ setup if has_path
l(n, $from_l); prova($to_x, $to_y); //@ setup each fixed_move
soluzione(); //@ setup if one_cell
//@ box none

while (n > 0) {
  //@ box 2
  if (l(n) === mosse.length) { //@ always if !prunes
  if (l(n) === mosse.length || morta) { //@ always if prunes
    morta = false; //@ returning if prunes
    matrice(x(n), y(n), 0); //@ returning
    n = n - 1; // torna indietro //@ returning
    if (n === $fixed) for (; n > 0; n--) //@ returning if has_path
      matrice(x(n), y(n), 0); //@ returning if has_path
    if (n === 0) fine(); //@ returning
  } else { //@ trying
    const [dx, dy] = mosse[l(n)]; //@ trying if !orders
    const [dx, dy] = ordine[n][l(n)]; //@ trying if orders
    l(n, l(n) + 1); //@ trying
    const a = x(n) + dx, b = y(n) + dy; //@ trying
    if (dentro(a, b)) prova(a, b); //@ trying
  }
  //@ box none
}
