const N = 5;
const mosse = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const m = Array.from({ length: N }, () => Array(N).fill(0));
let totale = 0;

function visita(x, y, n) {
  m[y][x] = n;
  if (n === N * N) totale++;
  for (const [dx, dy] of mosse) {
    if (x + dx >= 0 && x + dx < N && y + dy >= 0 && y + dy < N && m[y + dy][x + dx] === 0) visita(x + dx, y + dy, n + 1);
  }
  m[y][x] = 0;
}

visita(0, 0, 1);
console.log("Soluzioni: " + totale);
