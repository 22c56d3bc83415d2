// A part of the table that `tests/e2e/stage.spec.js` walks whole in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { COMMANDS } from "../commands.js";
import { floors, installGeometry, PUZZLES } from "../e2e/geometry.js";
import { inEachBrowser } from "./browser.js";

const SCENES = [
  { size: [1024, 768], projector: true, puzzles: ["original", "pruned", "knight"] },
  { size: [1024, 650], projector: false, puzzles: ["original", "row", "large"] },
  { size: [1366, 650], projector: false, puzzles: ["original", "small", "hundred"] },
  { size: [1920, 1080], projector: true, puzzles: ["original", "hundred"] },
];

inEachBrowser((browser) => {
  for (const { size, projector, puzzles } of SCENES) {
    test(`the stage fits ${size.join("×")} and holds still${projector ? ", on the projector" : ""}`, async () => {
      await browser.open("", { width: size[0], height: size[1] });
      await browser.evaluate(installGeometry, COMMANDS);
      if (projector) {
        await browser.press("p");
        await browser.waitFor("html[data-projector]");
      }
      const faults = [];
      for (const puzzle of puzzles.map((name) => PUZZLES[name])) {
        const walk = (puzzle, least) => geometry.walk(puzzle, least);
        faults.push(...(await browser.evaluate(walk, puzzle, floors(size, projector, puzzle))));
      }
      assert.deepEqual(faults, []);
    });
  }
});
