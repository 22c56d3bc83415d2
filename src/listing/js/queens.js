const N = 6;
// colonna[r] è la colonna della regina della riga r, o 0. Si conta da 1.
const colonna = Array(N + 1).fill(0);

// Stampa una soluzione su una riga.
function stampa() {
  console.log(colonna.slice(1).join(" "));
}

// Vero se nessuna regina delle righe precedenti attacca (riga, c).
function sicura(riga, c) {
  // Tocca a te.
  return true;
}

// Mette in tutti i modi le regine, da questa riga in poi.
function metti(riga) {
  // Tocca a te: caso base, scegli, controlla, ricorri, annulla.
}

metti(1);
