// Queens, permutations and subsets: solved in each language by following the hints, and judged on their prints.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkPrintout } from "../commands.js";
import { Page } from "./page.js";
import { assertSays, LONG } from "./support.js";

const BODIES = {
  queens: [
    "for (int r = 1; r < riga; r++) if (colonna[r] == c || abs(colonna[r] - c) == riga - r) return false;",
    `if (riga > N) { stampa(); return; }
  for (int c = 1; c <= N; c++) if (sicura(riga, c)) { colonna[riga] = c; metti(riga + 1); colonna[riga] = 0; }`,
  ],
  permutations: [
    `if (posto == N) { stampa(); return; }
  for (int k = 1; k <= N; k++) if (!usato[k]) { fila[posto] = k; usato[k] = true; riempi(posto + 1); usato[k] = false; }`,
  ],
  subsets: [
    `if (somma == OBIETTIVO) { stampa(); return; }
  for (int i = primo; i < N; i++) { preso[i] = true; aggiungi(i + 1, somma + numeri[i]); preso[i] = false; }`,
  ],
};

const PYTHON_BODIES = {
  queens: [
    "if any(abs(colonna[r] - c) in (0, riga - r) for r in range(1, riga)): return False",
    `if riga > N: return stampa()
    for c in range(1, N + 1):
        if sicura(riga, c): colonna[riga] = c; metti(riga + 1); colonna[riga] = 0`,
  ],
  permutations: [
    `if posto == N: return stampa()
    for k in range(1, N + 1):
        if not usato[k]: fila[posto] = k; usato[k] = True; riempi(posto + 1); usato[k] = False`,
  ],
  subsets: [
    `if somma == OBIETTIVO: return stampa()
    for i in range(primo, N): preso[i] = True; aggiungi(i + 1, somma + numeri[i]); preso[i] = False`,
  ],
};

function solve(page, exercise, code) {
  const inJavaScript = (body) => body.replaceAll("int ", "let ").replace("abs(", "Math.abs(");
  const bodies = { js: BODIES[exercise].map(inJavaScript), cpp: BODIES[exercise], python: PYTHON_BODIES[exercise] };
  for (const body of bodies[code]) page.write({ init: [/(\/\/|#) Tocca a te.*/, body] });
}

function solved(exercise, code = "js") {
  const page = new Page(`view=lab&exercise=${exercise}&code=${code}`, ["queens"]);
  solve(page, exercise, code);
  return page;
}

for (const code of ["js", "cpp", "python"]) {
  describe(code, code === "js" ? {} : LONG, () => {
    for (const [exercise, total] of Object.entries({ queens: 4, permutations: 24, subsets: 5 })) {
      test(exercise, () => {
        const page = new Page(`view=lab&exercise=${exercise}&code=${code}`);
        assert.equal(page.judge(), "wrong");
        solve(page, exercise, code);
        assert.equal(page.judge(), "right", page.text("#verdict"));
        assertSays(page.text("#verdict"), `tutte le ${total} soluzioni`);
      });
    }
  });
}

for (const [exercise, change, verdict, says] of [
  ["queens", [/ \|\| Math.*?riga - r/, ""], "wrong broken-rule", /«1 2 3 4 6 5».*righe 1 e 2.*diagonale/],
  ["queens", ["c <= N", "c <= N - (riga == 1 ? 2 : 0)"], "wrong", /3 soluzioni su 4.*«5 3 1 6 4 2»/],
  ["permutations", ["usato[k] = false;", ""], "wrong", /solo 1 soluzione su 24.*Mancano 23/],
  ["subsets", ["i + 1, somma", "i + 1 - (somma == 0 && i == 5 ? 6 : 0), somma"], "wrong repeats", "ripete"],
  ["subsets", ["== OBIETTIVO", ">= OBIETTIVO"], "wrong broken-rule", "la somma è 17, non 15"],
]) {
  test(`${exercise}: ${says}`, () => {
    const page = solved(exercise);
    page.write({ init: change });
    assert.equal(page.judge(), verdict, page.text("#verdict"));
    assertSays(page.text("#verdict"), says);
  });
}

test("a program with a chessboard of its own is judged on its prints alone", () => {
  const page = solved("queens");
  page.write({ init: ["colonna[riga] = c;", "colonna[riga] = c; g[riga][c] = 1;"] });
  page.write({ init: ["const N = 6;", "const N = 6, g = Array.from({ length: 7 }, () => Array(7).fill(0));"] });
  assert.equal(page.judge(), "right");
});

test("pasted output is judged by the open exercise", () => {
  const page = new Page("view=lab&exercise=queens");
  page.send(checkPrintout("2 4 6 1 3 5\r\n3 6 2 5 1 4\r\n5 3 1 6 4 2\r\n4 1 5 2 6 3\r\n"));
  assert.equal(page.verdict().result, "right");
});

test("right solutions that come from no recursion are right, and the verdict says what it has not checked", () => {
  const page = new Page("view=lab&exercise=queens");
  page.write({ init: 'console.log("2 4 6 1 3 5\\n3 6 2 5 1 4\\n4 1 5 2 6 3\\n5 3 1 6 4 2");' });
  assert.equal(page.judge(), "right");
  assert.match(page.text("#verdict"), /non usa la ricorsione/);
});
