// Right programs as a class writes them: one text, their own arrays and their own prints.
//
// `board` is an expression for the array, and `after` is the line after which it exists. With those two, the oracle of
// the mutation test watches the board without the sandbox. `first` is the index of the first row and column.

export const ORDINARY = {
  "a global board": {
    link: "w=4&h=3",
    total: 17,
    watch: { board: "m", after: "const m =", first: 0, free: 0 },
    text: `const RIGHE = 3, COLONNE = 4;
const dr = [-1, 0, 1, 0];
const dc = [0, 1, 0, -1];
const m = Array.from({ length: RIGHE }, () => Array(COLONNE).fill(0));
let trovate = 0;

function stampa() {
  trovate++;
  console.log("Soluzione " + trovate);
  for (const riga of m) console.log(riga.join(" "));
}

function cerca(r, c, n) {
  m[r][c] = n;
  if (n === RIGHE * COLONNE) stampa();
  for (let k = 0; k < 4; k++) {
    const a = r + dr[k], b = c + dc[k];
    if (a >= 0 && a < RIGHE && b >= 0 && b < COLONNE && m[a][b] === 0) cerca(a, b, n + 1);
  }
  m[r][c] = 0;
}

cerca(0, 0, 1);
console.log("Soluzioni: " + trovate);`,
  },
  "a board passed as an argument, −1 for free, marked by the caller": {
    link: "w=4&h=3&moves=knight",
    total: 2,
    watch: { board: "scacchiera", after: "for (let y = 0; y < 3", first: 0, free: -1 },
    text: `const salti = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];

function valida(s, x, y) {
  return y >= 0 && y < s.length && x >= 0 && x < s[0].length && s[y][x] === -1;
}

function giro(s, x, y, passo) {
  if (passo === 12) {
    console.log(s);
    return;
  }
  for (const [dx, dy] of salti) {
    if (!valida(s, x + dx, y + dy)) continue;
    s[y + dy][x + dx] = passo;
    giro(s, x + dx, y + dy, passo + 1);
    s[y + dy][x + dx] = -1;
  }
}

const scacchiera = [];
for (let y = 0; y < 3; y++) scacchiera.push(new Array(4).fill(-1));
scacchiera[0][0] = 0;
giro(scacchiera, 0, 0, 1);`,
  },
  "a board of booleans in a class, and only a total": {
    link: "w=3&h=3",
    total: 8,
    watch: { board: "this.visto", after: "this.visto =", first: 0, free: false },
    text: `class Ricerca {
  constructor(lato) {
    this.lato = lato;
    this.visto = [...Array(lato)].map(() => Array(lato).fill(false));
  }

  conta(i, j, restano) {
    if (i < 0 || j < 0 || i >= this.lato || j >= this.lato) return 0;
    if (this.visto[i][j]) return 0;
    this.visto[i][j] = true;
    let totale = restano === 1 ? 1 : 0;
    totale += this.conta(i - 1, j, restano - 1);
    totale += this.conta(i + 1, j, restano - 1);
    totale += this.conta(i, j - 1, restano - 1);
    totale += this.conta(i, j + 1, restano - 1);
    this.visto[i][j] = false;
    return totale;
  }
}

console.log(new Ricerca(3).conta(0, 0, 9));`,
  },
  "a loop with its own stack, a spare row and column, and the column first": {
    link: "w=4&h=3",
    total: 17,
    watch: { board: "t", after: "} // t", first: 1, free: 0, isTransposed: true },
    text: `const DX = [0, 1, 0, -1], DY = [-1, 0, 1, 0];
const t = [];
for (let x = 0; x <= 4; x++) {
  t[x] = [];
  for (let y = 0; y <= 3; y++) t[x][y] = 0;
} // t
const L = [0, 0], X = [0, 1], Y = [0, 1];
let n = 1, quante = 0;
t[1][1] = 1;
while (n > 0) {
  if (L[n] === 4) {
    t[X[n]][Y[n]] = 0;
    n--;
    continue;
  }
  const a = X[n] + DX[L[n]], b = Y[n] + DY[L[n]];
  L[n]++;
  if (a < 1 || a > 4 || b < 1 || b > 3 || t[a][b] !== 0) continue;
  n++;
  X[n] = a; Y[n] = b; L[n] = 0;
  t[a][b] = n;
  if (n === 12) quante++;
}
console.log(\`Ho trovato \${quante} percorsi\`);`,
  },
};

const STEPS = "[[0, 1], [1, 0], [0, -1], [-1, 0]]";
const grid = (value) => `Array.from({ length: 3 }, () => Array(3).fill(${value}))`;

/** More right programs for 3×3, each with what the verdict says was checked. */
export const OTHER_STYLES = {
  "a copy of the board for each call": [
    `let totale = 0;
function vai(vecchia, y, x, n) {
  const m = vecchia.map((riga) => [...riga]);
  m[y][x] = n;
  if (n === 9) totale++;
  for (const [p, q] of ${STEPS}) if (m[y + p]?.[x + q] === 0) vai(m, y + p, x + q, n + 1);
}
vai(${grid(0)}, 0, 0, 1);
console.log("Totale:", totale);`,
    "«m» e il totale",
  ],
  "a border of walls": [
    `const m = [];
for (let y = 0; y < 5; y++) {
  m.push([]);
  for (let x = 0; x < 5; x++) m[y][x] = x % 4 === 0 || y % 4 === 0 ? -1 : 0;
}
let totale = 0;
function vai(y, x, n) {
  if (m[y][x] !== 0) return;
  m[y][x] = n;
  if (n === 9) totale++;
  for (const [p, q] of ${STEPS}) vai(y + p, x + q, n + 1);
  m[y][x] = 0;
}
vai(1, 1, 1);
console.log(totale);`,
    "«m» e il totale",
  ],
  "an array far larger than the board": [
    `const m = Array.from({ length: 20 }, () => new Int32Array(20));
function vai(y, x, n) {
  if (y < 0 || x < 0 || y > 2 || x > 2 || m[y][x]) return 0;
  m[y][x] = n;
  const totale = ${STEPS}.reduce((somma, [p, q]) => somma + vai(y + p, x + q, n + 1), n === 9 ? 1 : 0);
  m[y][x] = 0;
  return totale;
}
console.log(vai(0, 0, 1));`,
    "«m» e il totale",
  ],
  "the start written in the array's own text": [
    `const m = [[1, 0, 0], [0, 0, 0], [0, 0, 0]];
function vai(y, x, n) {
  if (n === 9) console.table(m);
  for (const [p, q] of ${STEPS}) {
    if (m[y + p]?.[x + q] !== 0) continue;
    m[y + p][x + q] = n + 1;
    vai(y + p, x + q, n + 1);
    m[y + p][x + q] = 0;
  }
}
vai(0, 0, 1);`,
    "«m» e le soluzioni",
  ],
  "a count that never writes the last cell": [
    `const m = ${grid(0)};
function vai(y, x, n) {
  if (m[y]?.[x] !== 0) return 0;
  if (n === 9) return 1;
  m[y][x] = n;
  let totale = 0;
  for (const [p, q] of ${STEPS}) totale += vai(y + p, x + q, n + 1);
  m[y][x] = 0;
  return totale;
}
console.log("Soluzioni: " + vai(0, 0, 1));`,
    "«m» e il totale",
  ],
  "numbers that are never rubbed out, beside a set of marks": [
    `const ordine = ${grid(0)}, visto = new Set();
function vai(y, x, n) {
  if (y < 0 || x < 0 || y > 2 || x > 2 || visto.has(3 * y + x)) return;
  visto.add(3 * y + x);
  ordine[y][x] = n;
  if (n === 9) console.log(ordine.map((riga) => riga.join("\\t")).join("\\n") + "\\n");
  for (const [p, q] of ${STEPS}) vai(y + p, x + q, n + 1);
  visto.delete(3 * y + x);
}
vai(0, 0, 1);`,
    "ha controllato le soluzioni stampate",
  ],
  "the solutions collected, and printed at the end": [
    `const m = ${grid("null")}, tutte = [];
function vai(y, x, n) {
  if (m[y]?.[x] !== null) return;
  m[y][x] = n;
  if (n === 8) tutte.push(structuredClone(m));
  for (const [p, q] of ${STEPS}) vai(y + p, x + q, n + 1);
  m[y][x] = null;
}
vai(0, 0, 0);
tutte.forEach((una, k) => console.log(\`n. \${k + 1}:\`, JSON.stringify(una)));`,
    "«m» e le soluzioni",
  ],
};

/** Two arrays fit the puzzle. */
export const TWO_ARRAYS = `const visto = ${grid(false)}, ordine = ${grid(0)};
function vai(y, x, n) {
  if (visto[y]?.[x] !== false) return;
  visto[y][x] = true;
  ordine[y][x] = n;
  if (n === 9) console.log(ordine);
  for (const [p, q] of ${STEPS}) vai(y + p, x + q, n + 1);
  ordine[y][x] = 0;
  visto[y][x] = false;
}
vai(0, 0, 1);`;

export const FACTORIAL = `function fatt(n) {
  if (n <= 1) return 1;
  return n * fatt(n - 1);
}
console.log(fatt(4));`;

/** Programs that trace no path, with the last line that each prints. */
export const NO_BOARD = {
  "distances, breadth first": [
    `const d = Array.from({ length: 5 }, () => Array(5).fill(-1)), coda = [[0, 0]];
d[0][0] = 0;
for (const [r, c] of coda) {
  for (const [a, b] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
    if (d[a]?.[b] === -1) { d[a][b] = d[r][c] + 1; coda.push([a, b]); }
  }
}
console.log(d[4][4]);`,
    "8",
  ],
  "a flood fill among walls": [
    `const g = [[0, 0, 1, 0], [0, 0, 1, 0], [0, 1, 0, 0]];
function riempi(r, c) {
  if (g[r]?.[c] !== 0) return 0;
  g[r][c] = 2;
  return 1 + riempi(r + 1, c) + riempi(r - 1, c) + riempi(r, c + 1) + riempi(r, c - 1);
}
console.log(riempi(0, 0));`,
    "5",
  ],
  "a table too large for the survey": [
    `const t = Array.from({ length: 151 }, () => Array(151).fill(0));
for (let i = 1; i <= 150; i++) for (let j = 1; j <= 150; j++) t[i][j] = Math.max(t[i - 1][j], t[i][j - 1]) + 1;
console.log(t[150][150]);`,
    "299",
  ],
  factorial: [FACTORIAL, "24"],
  "five queens on a grid": [
    `const s = Array.from({ length: 5 }, () => Array(5).fill(0));
let quante = 0;
const sicura = (r, c) => s.every((riga, i) => riga.every((q, j) => !q || (j !== c && Math.abs(i - r) !== Math.abs(j - c))));
function metti(r) {
  if (r === 5) return quante++;
  for (let c = 0; c < 5; c++) {
    if (!sicura(r, c)) continue;
    s[r][c] = 1;
    metti(r + 1);
    s[r][c] = 0;
  }
}
metti(0);
console.log(quante);`,
    "10",
  ],
  permutations: [
    `const v = [1, 2, 3];
function permuta(k) {
  if (k === v.length) console.log(v.join(" "));
  for (let i = k; i < v.length; i++) {
    [v[k], v[i]] = [v[i], v[k]];
    permuta(k + 1);
    [v[k], v[i]] = [v[i], v[k]];
  }
}
permuta(0);`,
    "3 1 2",
  ],
  "a table of sums": [
    `const t = Array.from({ length: 5 }, () => Array(5).fill(1));
for (let i = 1; i < 5; i++) for (let j = 1; j < 5; j++) t[i][j] = t[i - 1][j] + t[i][j - 1];
console.log(t[4][4]);`,
    "70",
  ],
  "a memo of binomials": [
    `const memo = Array.from({ length: 9 }, () => Array(9).fill(0));
function c(n, k) {
  if (k === 0 || k === n) return 1;
  if (memo[n][k] === 0) memo[n][k] = c(n - 1, k - 1) + c(n - 1, k);
  return memo[n][k];
}
console.log(c(8, 4));`,
    "70",
  ],
  "a Latin square": [
    `const q = Array.from({ length: 5 }, () => Array(5).fill(0));
function riempi(k) {
  if (k === 25) return true;
  const r = Math.floor(k / 5), c = k % 5;
  for (let v = 1; v <= 5; v++) {
    if (q[r].includes(v) || q.some((riga) => riga[c] === v)) continue;
    q[r][c] = v;
    if (riempi(k + 1)) return true;
    q[r][c] = 0;
  }
  return false;
}
console.log(riempi(0));`,
    "true",
  ],
};
