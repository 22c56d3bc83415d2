const N = 5;
const mosse = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const m = Array.from({ length: N }, () => Array(N).fill(0));
let totale = 0;

function visita(x, y, n) {
  m[y][x] = n;
  if (n === N * N) totale++;
  for (const [dx, dy] of mosse) {
    const a = x + dx, b = y + dy;
    if (a >= 0 && a < N && b >= 0 && b < N && m[b][a] === 0) visita(a, b, n + 1);
  }
  m[y][x] = 0;
}

visita(0, 0, 1);
console.log("Soluzioni: " + totale);
