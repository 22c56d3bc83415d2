// Every listing that the page can save is judged right in its own laboratory.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openFile, saveListing } from "../commands.js";
import { Page } from "./page.js";
import { LONG } from "./support.js";

const PUZZLES = [
  "w=4&h=3",
  "w=4&h=3&holes=4,3&end=3,3",
  "w=4&h=3&moves=knight",
  "w=4&h=3&start=2,2&moves=1,0;0,1;-1,-1;-1,0;0,-1",
  "w=4&h=3&path=1,2;2,2",
  "w=3&h=3&start=2,1",
  "w=1&h=1",
  "w=2&h=1&path=2,1",
];

for (const code of ["js", "cpp", "python"]) {
  describe(code, LONG, () => {
    for (const form of ["loop", "recursive"]) {
      for (const strategy of ["plain", "prune", "warnsdorff"]) {
        test(`${form}, ${strategy}`, () => {
          for (const puzzle of PUZZLES) {
            const page = new Page(`${puzzle}&strategy=${strategy}&code=${code}&form=${form}`);
            const { name, text } = page.percorsi.exportPart(saveListing, 0);
            page.send(openFile(name, text));
            assert.equal(page.judge(), "right", `${puzzle}: ${page.text("#verdict")}`);
          }
        });
      }
    }
  });
}
