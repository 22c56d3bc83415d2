// Percorsi: $link
// Riempie la matrice in tutti i modi, passando una volta per casella.

const larghezza = $width;
const altezza = $height;
const caselle = $cells;
//@ if has_holes
const buchi = [
  $hole_row //@ each hole_row
];
//@ endif
let soluzioni = 0;

// Righe e colonne contano da 1. Una casella libera vale 0.
const matrice = []; //@ if recursive
const righe = []; //@ if !recursive
for (let b = 1; b <= altezza; b++)
  matrice[b] = Array(larghezza + 1).fill(0); //@ if recursive
  righe[b] = Array(larghezza + 1).fill(0); //@ if !recursive

// Vero se la casella esiste.
function dentro(a, b) {
  if (buchi.some((c) => c[0] === a && c[1] === b)) return false; //@ if has_holes
  return a >= 1 && a <= larghezza && b >= 1 && b <= altezza;
}

// Conta e stampa una soluzione.
function soluzione() {
  soluzioni++;
  let testo = "";
  for (let b = 1; b <= altezza; b++) {
    for (let a = 1; a <= larghezza; a++)
      testo += String(matrice[b][a]).padStart(4); //@ if recursive
      testo += String(matrice(a, b)).padStart(4); //@ if !recursive
    testo += "\n";
  }
  console.log(testo);
}
