// Right programs in many styles. Each finds the 8 solutions of 3×3, and prints whatever shows that it ran as written.
import { LOOP, MOVES } from "./pupils.js";

const FREE = "const libera = (a, b) => dentro(a, b) && matrice(a, b) === 0;";
const one = (text) => ({ init: `${MOVES}\n${FREE}\n${text}` });

export const STYLES = {
  "the page's own loop": LOOP,
  arrows: one(`const vai = (a, b, n) => (matrice(a, b, n), n === caselle && soluzione(),
  mosse.map(([p, q]) => ({ c: a + p, d: b + q })).forEach(({ c, d }) => libera(c, d) && vai(c, d, n + 1)), matrice(a, b, 0));
console.log(vai(1, 1, 1), vai.name, vai.length); fine()`),
  classes: one(`class Base { constructor(n) { this.n = n } get piena() { return this.n === caselle } }
class Pedina extends Base {
  static quante; static { Pedina.quante = 0 }
  #a; b = (() => 0)();
  constructor(a, b, n = (() => 1)()) { super(n); this.#a = a; this.b = b; Pedina.quante++; if (!new.target) return }
  vai() {
    matrice(this.#a, this.b, this.n);
    if (super.piena) soluzione();
    for (const [p, q] of mosse) if (libera(this.#a + p, this.b + q)) new Pedina(this.#a + p, this.b + q, this.n + 1).vai();
    matrice(this.#a, this.b, 0);
  }
}
new Pedina(1, 1).vai(); console.log(Pedina.quante); fine();`),
  generators: {
    init: `${MOVES}\n${FREE}
function* vai(a, b, n) {
  matrice(a, b, n);
  const detto = yield n
  if (n === caselle) { soluzione(); console.log(detto); yield }
  for (const [p, q] of mosse) if (libera(a + p, b + q)) yield* vai(a + p, b + q, n + 1);
  matrice(a, b, 0);
}
const passi = vai(1, 1, 1); let giro = 0;`,
    cycle: "if (passi.next(giro++).done) fine()",
  },
  "try and finally": one(`function vai(a, b, n) {
  try {
    matrice(a, b, n);
    if (n === caselle) throw new Error("piena");
    for (const [p, q] of mosse) if (libera(a + p, b + q)) vai(a + p, b + q, n + 1);
    return "vicolo";
  } catch ({ message }) {
    console.log(message); soluzione();
  } finally { matrice(a, b, 0) }
}
try { null.x } catch {} console.log(vai(1, 1, 1)); fine();`),
  labels: one(`const pila = [[1, 1, 0]]; matrice(1, 1, 1);
fuori: ancora: while (pila.length) {
  const cima = pila[pila.length - 1];
  dentro_: do {
    switch (cima[2]) {
      case 4: let via = pila.pop(); matrice(via[0], via[1], 0); continue fuori;
      default: { if (libera(cima[0] + mosse[cima[2]][0], cima[1] + mosse[cima[2]][1])) break dentro_ }
    }
  } while (++cima[2])
  const [p, q] = mosse[cima[2]++];
  matrice(cima[0] + p, cima[1] + q, pila.push([cima[0] + p, cima[1] + q, 0]));
  blocco: { if (pila.length < caselle) break blocco; soluzione(); continue ancora }
}
fine();`),
  "no semicolons": one(`function vai(a, b, n) {
  if (!libera(a, b)) return
  matrice(a, b, n)
  let k = 4
  if (n === caselle) soluzione()
  else
    while (k--)
      vai(a + mosse[k][0], b + mosse[k][1], n + 1)
  matrice(a, b, 0)
  return(
    n
  )
}
console.log(vai(1, 1, 1), \`\${typeof vai}\`)
fine()`),
  sloppy: {
    init: `mosse = [{dx: 0, dy: -1}, {dx: 1, dy: 0}, {dx: 0, dy: 1}, {dx: -1, dy: 0}];
var $$at = 010, let_ = 0, name = "x";
if (false) matrice(1, 1) = 0;
if (true) function dopo() { return this === globalThis }
vai(1, 1, 1); console.log($$at, dopo(), conta, (function () { "use strict"; return this })()); fine(); <!-- vecchio`,
    try: `function vai() {
  var a = arguments[0], b = arguments[1], n = arguments[2], i;
  conta = (globalThis.conta || 0) + 1;
  matrice(a, b, n); if (n == caselle) soluzione();
  for (i in mosse) with (mosse[i]) if (dentro(a + dx, b + dy) && !matrice(a + dx, b + dy)) vai(a + dx, b + dy, n + 1); else;
  matrice(a, b, 0)
}`,
  },
  "long loops that do end": one(`const contatore = () => { let k = 0; return () => ++k }, prossimo = contatore();
while (prossimo() < 300);
for (const passi = Array(300).keys(); !passi.next().done; );
class Conta { #k = 0; su() { return ++this.#k } } const conta = new Conta(); while (conta.su() < 300);
let lontano = 0; function avanza() { return ++lontano < 300 } { let lontano = 0; while (avanza()); }
const segni = new Set(); while (segni.size < 300) segni.add(segni.size);
while (Math.random() > 0.002);
for (const inizio = Date.now(); Date.now() - inizio < 3; );
function vai(a, b, n) {
  matrice(a, b, n); if (n === caselle) soluzione();
  for (const [p, q] of mosse) if (libera(a + p, b + q)) vai(a + p, b + q, n + 1);
  matrice(a, b, 0);
}
vai(1, 1, 1); console.log(lontano); fine();`),
};

/** Runs a program as it is written, with no debugger, on an open board. */
export function runPlainly({ init = "", cycle = "", try: attempt = "" }, side) {
  const [cells, arrays] = [Array(side * side).fill(0), { l: [], x: [], y: [] }];
  const seen = { solutions: [], prints: [], positions: 0 };
  const accessor = (array) => (level, value) => {
    if (value !== undefined) array[level] = value;
    return array[level] ?? 0;
  };
  const words = {
    l: accessor(arrays.l),
    x: accessor(arrays.x),
    y: accessor(arrays.y),
    matrice(x, y, value) {
      if (value) seen.positions++;
      return accessor(cells)((y - 1) * side + x - 1, value);
    },
    dentro: (x, y) => x >= 1 && y >= 1 && x <= side && y <= side,
    soluzione: () => seen.solutions.push([...cells]),
    fine() {
      throw seen;
    },
    caselle: side * side,
    console: { log: (...values) => seen.prints.push(values.map(String).join(" ")) },
  };
  try {
    const text = `return function () { const giro_ = () => {\n${cycle}\n};\n${attempt}\n;\n${init}\n; for (;;) giro_(); }`;
    new Function(...Object.keys(words), text)(...Object.values(words))();
  } catch (thrown) {
    if (thrown !== seen) throw thrown;
  }
  return seen;
}
