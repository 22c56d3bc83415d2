// Causes are measured by mutation: each right program is changed in one token, or loses one line.
import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { mutantsOf } from "../programs/mutants.js";
import { puzzleOf } from "../programs/oracle.js";
import { Page } from "./page.js";

const fills = ({ writes }) => writes.filter(({ frees }) => !frees);

/** The paths that the board has held, each as one text. */
const pathsOf = (seen) => new Set(fills(seen).map(({ path, cell }) => [...path, cell].join(" ")));

/** The cells that the sentence of a cause names, in order. */
const cellsIn = (sentence) => [...sentence.matchAll(/\((\d+),.(\d+)\)/g)].map(([, x, y]) => `${x},${y}`);

/** For each `data-cause`: whether what the oracle has seen bears it out. */
const IS_TRUE = {
  syntax: ({ seen }) => seen.error === "SyntaxError",
  endless: ({ seen }) => seen.error === "RangeError",
  "out-of-range": ({ seen, puzzle }) => seen.error === "TypeError" || fills(seen).some(({ cell }) => !puzzle.has(cell)),
  "missing-return": ({ seen }) => seen.error === "TypeError",
  overwrites: ({ seen, cells }) => fills(seen).some(({ cell, path }) => cell === cells[0] && path.includes(cell)),
  "start-unmarked": ({ seen, cells }) => fills(seen)[0].cell === cells[0] && cells[0] !== "1,1",
  "other-start": ({ seen, cells }) =>
    cells[0] !== "1,1" && fills(seen).some(({ cell, path }) => cell === cells[0] && !path.length),
  "from-zero": ({ seen }) => seen.writes[0].frees && seen.writes[0].cell === "1,1",
  "other-puzzle": ({ seen, right }) => seen.shape !== right.shape || fills(seen)[0]?.cell !== "1,1",
  "moves-differ": ({ seen, puzzle }) =>
    fills(seen).some(({ cell, path }) => path.length > 0 && !puzzle.neighbours(path.at(-1)).includes(cell)),
  "wrong-number": ({ seen, right }) =>
    fills(seen).some(({ value, path }) => value !== fills(right)[0].value + path.length),
  "not-freed": ({ seen, cells }) =>
    seen.path.includes(cells.at(-1)) ||
    seen.writes.some(({ cell, frees, path, value }) => {
      const goesOnBelow = frees ? path.includes(cell) : value <= path.length;
      return path.at(-1) === cells.at(-1) && cell !== cells.at(-1) && goesOnBelow;
    }),
  "freed-early": ({ seen, cells }) =>
    seen.writes.some(
      ({ cell, frees, path }, at) => frees && cell === cells[0] && seen.writes[at + 1]?.value > path.length,
    ),
  "stopped-early": ({ seen, puzzle }) =>
    seen.path.length > 1 || pathsOf(seen).size < puzzle.solutions.length * puzzle.size,
  "skipped-move": ({ seen, puzzle, cells: [from, to] }) => {
    const paths = pathsOf(seen);
    return puzzle.solutions.some((solution) => {
      const at = solution.indexOf(from) + 1;
      const hasHeld = (length) => paths.has(solution.slice(0, length).join(" "));
      return solution[at] === to && hasHeld(at) && !hasHeld(at + 1);
    });
  },
  repeats: ({ seen }) => pathsOf(seen).size < fills(seen).length,
  "too-early": ({ seen, puzzle }) => seen.prints.some(({ path }) => path.length > 0 && path.length < puzzle.size),
  prints: ({ seen, right }) => resultOf(seen) !== resultOf(right),
};

/** The figures that a program has printed, in any order. */
function resultOf({ prints, error }) {
  // A heading such as "Soluzione 3" is no part of the result, even once a mutation has made it NaN. Nor is a spare row.
  const isHeading = (line, at) => /^Soluzione\b/.test(line) || (line === "NaN" && at < prints.length - 1);
  const lines = prints.map(({ line }) => line).filter((line, at) => !isHeading(line, at) && !/^[0 ]{3,}$/.test(line));
  return (
    error ??
    lines
      .map((line) => line.match(/-?\d+/g))
      .sort()
      .join(";")
  );
}

/** Either the solutions or their number is a right result, so one of the two may be left out. */
function isWrong(seen, right, total, puzzle) {
  // A total can be right by chance.
  const isFalseSolution = (path) =>
    path.length === puzzle.size && path.some((cell, at) => at > 0 && !puzzle.neighbours(path[at - 1]).includes(cell));
  if (fills(seen).some(({ path, cell }) => !path.includes(cell) && isFalseSolution([...path, cell]))) return true;
  const withoutTotal = (run) => resultOf({ ...run, prints: run.prints.filter(({ line }) => !/^Soluzioni/.test(line)) });
  const printed = resultOf(seen);
  const hasOnlySolutions = printed !== "" && printed === withoutTotal(right);
  return printed !== resultOf(right) && printed !== String(total) && !hasOnlySolutions;
}

/** Time passes only when the sandbox looks, so a limit of seconds is reached at once, and at the same step each time. */
function steppingClock() {
  let time = 0;
  return { now: () => (time += 2) };
}

export const CLAIM = "no wrong mutant is called right, no cause is false, and 9 in 10 get a cause and a line";

/** `observeAll` is the oracle: it tells what each of some texts really does. */
export async function checkMutants(t, { language, programs, observeAll, leastWrong }) {
  const faults = [];
  const unexplained = [];
  let count = 0;
  let wrongCount = 0;
  for (const [style, { link, total, watch, text }] of Object.entries(programs)) {
    const puzzle = puzzleOf(link);
    assert.equal(puzzle.solutions.length, total);
    const mutants = mutantsOf(text, language);
    const [right, ...observed] = observeAll([text, ...mutants.map((mutant) => mutant.text)], watch);
    const page = new Page(`${link}&view=lab&code=${language}`);
    page.clock = steppingClock;
    page.write({ cycle: "", try: "" });
    for (const [at, mutant] of mutants.entries()) {
      // Node.js frees the realms of earlier runs only once its event loop has had a turn.
      await setImmediate();
      const seen = observed[at];
      page.write({ init: mutant.text });
      const summary = page.judge();
      const { result, cause, line } = page.verdict();
      const sentences = page.findAll("#verdict p").map(({ textContent }) => textContent);
      const name = `${style}, ${mutant.name}: ${summary}: ${sentences.join(" ")}`;
      const cells = cellsIn(sentences.find((sentence) => /^(La causa|Errore)/.test(sentence)) ?? "");
      count++;
      if (cause && !IS_TRUE[cause]?.({ seen, right, puzzle, cells })) faults.push(`false cause: ${name}`);
      if (!isWrong(seen, right, total, puzzle)) {
        if (/wrong|error/.test(result)) faults.push(`called wrong: ${name}`);
        continue;
      }
      wrongCount++;
      // A program that has lost its only print has a right search, and is told that it prints nothing.
      const isToldOfSilence = summary === "right unmet" && !/console|print|cout/.test(mutant.text);
      if (result === "right" && !isToldOfSilence) faults.push(`called right: ${name}`);
      if (!line) unexplained.push(name);
    }
  }
  t.diagnostic(`${count} mutants, ${wrongCount} wrong, ${wrongCount - unexplained.length} with a cause and a line`);
  assert.deepEqual(faults, []);
  assert.ok(wrongCount >= leastWrong);
  assert.ok(unexplained.length <= wrongCount / 10, unexplained.join("\n"));
}
