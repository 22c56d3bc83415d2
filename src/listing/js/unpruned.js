const mosse = [MOVES];

function libera(a, b) {
  return dentro(a, b) && matrice(a, b) === 0;
}

// CUT_OFF
function inutile(a, b) {
  // YOUR_TURN
  return false;
}

function visita(a, b, n) {
  matrice(a, b, n);
  if (n === caselle) soluzione();
  else if (!inutile(a, b)) {
    for (const [dx, dy] of mosse) {
      const c = a + dx, d = b + dy;
      if (libera(c, d)) visita(c, d, n + 1);
    }
  }
  matrice(a, b, 0);
}

visita(1, 1, 1);
fine();
