const N = 6;
const numeri = [2, 3, 5, 7, 8, 10];
const OBIETTIVO = 15;
// preso[i] dice se numeri[i] è nel sottoinsieme.
const preso = Array(N).fill(false);

// Stampa una soluzione su una riga.
function stampa() {
  let riga = "";
  for (let i = 0; i < N; i++) if (preso[i]) riga += numeri[i] + " ";
  console.log(riga);
}

// Aggiunge in tutti i modi altri numeri, dal posto primo in poi.
function aggiungi(primo, somma) {
  // Tocca a te: caso base, scegli, controlla, ricorri, annulla.
}

aggiungi(0, 0);
