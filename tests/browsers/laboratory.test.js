import assert from "node:assert/strict";
import { test } from "node:test";
import { openFile } from "../commands.js";
import { LANGUAGE_MISTAKES } from "../programs/language-mistakes.js";
import { IN_CPP, IN_PYTHON } from "../programs/other-languages.js";
import { OTHER_FORMS, PUPILS, saved, verdictSummary } from "../programs/pupils.js";
import { STYLES } from "../programs/styles.js";
import { inEachBrowser, SINGLE_FILE } from "./browser.js";

/** Errors that each browser has its own words for. */
const ERRORS = [
  ["\nelle(1);", "il nome «elle» non è definito"],
  ["\nprima; let prima;", "«prima» viene usato prima"],
  ["const k = 1;\nk = 2;", "dichiarata con const"],
  ["const o = {};\no.vai();", "«vai» non è una funzione"],
  ["\nconst [p, q] = [][0];", "un valore che non esiste"],
  ["\nmatrice(1, 1) = 1;", "a sinistra di ="],
  ["\nl(1)++;", "a sinistra di ="],
  ["\nArray(-1);", "di tipo RangeError"],
].map(([init, says]) => ({ name: init, file: saved({ init }), verdict: "error init:2", says }));

const RIGHT = Object.entries(STYLES).map(([name, boxes]) => ({ name, file: saved(boxes), verdict: "right" }));

const IN_OTHER_LANGUAGES = [
  { name: "right C++", file: "a.cpp", text: IN_CPP["a global board"].text, verdict: "right" },
  { name: "right Python", file: "a.py", text: IN_PYTHON["a global board"].text, verdict: "right" },
  ...LANGUAGE_MISTAKES,
];

const IN_JAVASCRIPT = [...PUPILS, ...OTHER_FORMS, ...ERRORS, ...RIGHT].map((program) => ({
  ...program,
  file: "p.json",
  text: program.file,
}));

/** Gives a line for each program that gets another verdict than its own, or other words. */
async function judgeAll(browser, link, programs) {
  await browser.open(link, { address: SINGLE_FILE });
  await browser.click("[data-pace='0']");
  const mistakes = [];
  for (const { name, file, text, verdict, says = "" } of programs) {
    await browser.evaluate((command) => percorsi.send(command), openFile(file, text));
    await browser.click("#run");
    let summary = "";
    while (summary === "") {
      await new Promise((resume) => setTimeout(resume, 50));
      await browser.assertNothingThrown();
      summary = verdictSummary(await browser.evaluate(() => ({ ...document.getElementById("verdict").dataset })));
    }
    const words = await browser.text("#verdict");
    const fits = typeof verdict === "string" ? summary === verdict : verdict.test(summary);
    const isSaid = typeof says === "string" ? words.includes(says) : says.test(words);
    if (!fits || !isSaid) mistakes.push(`${name}: ${summary}: ${words}`);
  }
  return mistakes;
}

inEachBrowser((browser) => {
  test("each program gets the same result, cause, line and words", { timeout: 900_000 }, async () => {
    assert.deepEqual(await judgeAll(browser, "view=lab", IN_JAVASCRIPT), []);
  });

  test("so does each program in C++ and in Python", { timeout: 900_000 }, async () => {
    assert.deepEqual(await judgeAll(browser, "w=4&h=3&view=lab", IN_OTHER_LANGUAGES), []);
  });
});
