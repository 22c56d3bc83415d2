const N = 4;
// fila[p] è il numero che sta al posto p. I posti contano da 0.
const fila = Array(N).fill(0);
// usato[k] dice se k è già nella fila.
const usato = Array(N + 1).fill(false);

// Stampa una soluzione su una riga.
function stampa() {
  console.log(fila.join(" "));
}

// Riempie in tutti i modi la fila, da questo posto in poi.
function riempi(posto) {
  // Tocca a te: caso base, scegli, controlla, ricorri, annulla.
}

riempi(0);
