// Programs for the laboratory. A box is given whole, or as a replacement in the starting program.

export const RECURSIVE = `const mosse = [[-1,0], [0,1], [1,0], [0,-1]];
function visita(a, b, n) {
  matrice(a, b, n);
  if (n === caselle) soluzione();
  for (const [dx, dy] of mosse) {
    if (dentro(a + dx, b + dy) && matrice(a + dx, b + dy) === 0) visita(a + dx, b + dy, n + 1);
  }
  matrice(a, b, 0);
}
visita(1, 1, 1);
fine();`;

export const WORKED_SOLUTIONS = {
  moves: { init: ["[0,-1], [1,0], [0,1], [-1,0]", "[3,0], [-3,0], [0,3], [0,-3], [2,2], [2,-2], [-2,2], [-2,-2]"] },
  fault: { cycle: ["n = n - 1;", "matrice(x(n), y(n), 0); n = n - 1;"] },
  recursion: { init: RECURSIVE },
};

const EACH_FREE = `for (let c = 1; c <= larghezza; c++) for (let d = 1; d <= altezza; d++) if (libera(c, d)) {
  const vicine = mosse.filter(([p, q]) => libera(c + p, d + q) || (c + p === a && d + q === b)).length;`;

/** Bodies for `inutile`, in the exercises on pruning. */
export const PRUNING = {
  isolated: `${EACH_FREE} if (vicine === 0) return true; } return false;`,
  twoEnds: `let fondi = 0; ${EACH_FREE} if (vicine === 0 || (vicine === 1 && ++fondi > 1)) return true; } return false;`,
};

const ROW_BY_ROW = "for (let i = 0; i < 25; i++) matrice(i % 5 + 1, Math.floor(i / 5) + 1, i + 1); soluzione();";

export const LAB_CASES = [
  ["an illegal jump", { init: ROW_BY_ROW }, "wrong", /dal numero 5, in \(5,.1\), al numero 6/],
  ["an unfilled cell", { try: ["n === caselle", "n === caselle - 1"] }, "wrong", /1 casella vuota/],
  ["a duplicate", { try: ["soluzione();", "{ soluzione(); soluzione(); }"] }, "wrong", /n. 2 è un doppione della n. 1/],
  ["a flood", { try: ["soluzione();", "while (true) soluzione();"] }, "wrong", /doppione/],
  ["a cell never freed", { cycle: ["matrice(x(n), y(n), 0);", ""] }, "wrong", /ne mancano 823/],
  ["a syntax error", { cycle: ["n = n - 1;", "n = n - ;"] }, "error", /«Ciclo di valutazione», riga 3: .*sintassi/],
  ["an open brace", { init: "let n = 1;\nif (n) {" }, "error", /«Inizializza», riga 2: la parentesi { aperta/],
  ["square brackets", { init: "\nx[1] = 1;" }, "error", /riga 2: «x» è una funzione/],
  ["assigning to a call", { init: "matrice(1, 1) = 1;" }, "error", /riga 1: a sinistra di =/],
  ["a word hidden", { init: "y(1, 1); ((x) => x(1))(3);" }, "error", /nasconde/],
  ["no fine()", { init: "matrice(1, 1, 1);", cycle: "// niente" }, "error", /manca fine/],
  ["L never advancing", { cycle: ["l(n, l(n) + 1);", ""] }, "error", /non cambia più niente/],
  ["an unknown name", { try: ["l(n, 0)", "elle(n, 0)"] }, "error", /«prova», riga 4: il nome «elle»/],
  ["a level too far", { init: "\n\nx(26);" }, "error", /riga 3: x\(26\): i livelli vanno da 1 a 25/],
  ["a cell off the board", { cycle: ["if (dentro(a, b)) ", ""] }, "error", /«prova», riga 2: matrice\(1, 0\)/],
  ["runaway recursion", { init: "function f() { f(); }\nf();" }, "error", /«Inizializza», riga 1: la ricorsione/],
  ["endless writes", { init: "while (true) matrice(1, 1, 1);" }, "error", /ciclo infinito/],
  ["unreadable moves", { init: "const mosse = [1, 2]; fine();" }, "error", /riga 1: .*coppie/],
  ["a repeated move", { init: ["[0,1]", "[1,0]"] }, "error", /ripetuta/],
  ["markup in an error", { init: "throw '<b>ciao</b>';" }, "error", /<b>ciao<\/b>/],
].map(([name, boxes, result, says]) => ({ name, boxes, result, says }));

/** What a browser has and a program must not. Only a browser can tell that they are gone. */
export const BROWSER_CASES = [
  "document",
  "localStorage",
  "indexedDB",
  "caches",
  "navigator",
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "importScripts",
  "postMessage",
  "Worker",
].map((name) => ({
  name: `no ${name}`,
  boxes: { init: `${name};` },
  result: "error",
  says: new RegExp(`«${name}» non è definito`),
}));
