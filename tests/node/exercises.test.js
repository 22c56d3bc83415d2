// Each exercise can be solved in C++ and in Python, by following its hints, and is not solved by its starting text.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { chooseExercise } from "../commands.js";
import { Page } from "./page.js";
import { LONG } from "./support.js";

const CPP_VISIT = `matrice[y][x] = n;
  if (n == CASELLE) soluzione();
  for (Mossa m : mosse)
    if (dentro(x + m.dx, y + m.dy) && matrice[y + m.dy][x + m.dx] == 0) visita(x + m.dx, y + m.dy, n + 1);
  matrice[y][x] = 0;`;

const PYTHON_VISIT = `matrice[y][x] = n
    if n == CASELLE: soluzione()
    for dx, dy in mosse:
        if dentro(x + dx, y + dy) and matrice[y + dy][x + dx] == 0: visita(x + dx, y + dy, n + 1)
    matrice[y][x] = 0`;

const CPP_DEAD_ENDS = `int fondi = 0;
  for (int c = 0; c < N; c++) for (int d = 0; d < N; d++) if (libera(c, d)) {
    int vicine = 0;
    for (int k = 0; k < 4; k++) vicine += libera(c + DX[k], d + DY[k]) || (c + DX[k] == a && d + DY[k] == b);
    if (vicine == 0 || (vicine == 1 && ++fondi > 1)) return true;
  }`;

const PYTHON_DEAD_ENDS = `vicine = [sum(libera(c + p, d + q) or (c + p, d + q) == (a, b) for p, q in mosse)
              for c in range(N) for d in range(N) if libera(c, d)]
    if 0 in vicine or vicine.count(1) > 1: return True`;

const JUMPS = "[3,0], [-3,0], [0,3], [0,-3], [2,2], [2,-2], [-2,2], [-2,-2]";
const CPP_JUMPS = JUMPS.replaceAll("[", "{").replaceAll("]", "}");

/** For each exercise: a part of its starting text, and what a pupil writes in its place. */
const WORKED = {
  cpp: {
    moves: [/const int K = 4;.*?\};/s, `const int K = 8;\nconst Mossa mosse[K] = {${CPP_JUMPS}};`],
    fault: ["n--;", "matrice[Y[n]][X[n]] = 0; n--;"],
    recursion: [/\/\/ Tocca a te.*/, CPP_VISIT],
    pruning: [/\/\/ Tocca a te.*/, CPP_DEAD_ENDS],
    best: [/\/\/ Tocca a te.*/, CPP_DEAD_ENDS],
  },
  python: {
    moves: [/mosse = \[.*?\n\]/s, `mosse = [${JUMPS}]`],
    fault: ["n -= 1", "matrice[Y[n]][X[n]] = 0; n -= 1"],
    recursion: [/# Tocca a te.*/, PYTHON_VISIT],
    pruning: [/# Tocca a te.*/, PYTHON_DEAD_ENDS],
    best: [/# Tocca a te.*/, PYTHON_DEAD_ENDS],
  },
};

for (const [code, exercises] of Object.entries(WORKED)) {
  describe(code, LONG, () => {
    for (const [exercise, change] of Object.entries(exercises)) {
      test(exercise, () => {
        const page = new Page(`${exercise === "moves" ? "" : "w=4&h=3"}&view=lab&code=${code}`);
        const isSolved = () => page.judge() === "right" && !("unmet" in page.verdict());
        page.send(chooseExercise(exercise));
        assert.ok(!isSolved());
        assert.notEqual(page.verdict().result, "error", page.text("#verdict"));
        page.write({ init: change });
        assert.ok(isSolved(), page.text("#verdict"));
      });
    }
  });
}
