// The real compilers are the oracle: a program prints the same in the page as under `python3`, `gcc` or `g++`.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { generateCpp } from "../programs/generated.js";
import { runInPage, runOutside } from "./languages.js";
import { LONG } from "./support.js";

function assertPrintsTheSame(name, text, input) {
  const { summary, verdict, prints } = runInPage(name, text, input);
  assert.equal(summary, "ran", verdict);
  assert.equal(prints, runOutside(name, text, input).replace(/\n?$/, "\n"));
}

for (const language of ["cpp", "python"]) {
  describe(`pupils' programs in ${language}`, LONG, () => {
    const folder = new URL(`../data/programs/${language}/`, import.meta.url);
    const read = (name) => (existsSync(new URL(name, folder)) ? readFileSync(new URL(name, folder), "utf8") : "");
    const names = readdirSync(folder).filter((name) => !name.endsWith(".txt"));
    test("are at least 40", () => assert.ok(names.length >= 40));
    for (const name of names) test(name, () => assertPrintsTheSame(name, read(name), read(`${name}.txt`)));
  });
}

describe("generated C++", LONG, () => {
  const LINES = 90;
  for (const seed of [11, 222, 3333, 44444, 555555, 6666666]) {
    test(`from the seed ${seed}`, () => {
      // A line that overflows has no defined result. The page stops there, and the line is taken out.
      const lines = generateCpp(seed, LINES);
      let run = runInPage("generated.cpp", lines.join("\n"));
      while (run.summary.startsWith("error overflow")) {
        lines.splice(Number(run.summary.split(":")[1]) - 1, 1);
        run = runInPage("generated.cpp", lines.join("\n"));
      }
      assert.equal(run.summary, "ran", run.verdict);
      assert.ok(run.prints.split("\n").length > LINES / 2);
      // With this option, an overflow that the page has missed makes the real program fail.
      assert.equal(run.prints, runOutside("generated.cpp", lines.join("\n"), "", ["-ftrapv"]));
    });
  }
});
