// The written test's questions with code, in every language. Each key is checked against a count made here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseHTML } from "linkedom";
import { Page } from "./page.js";

function printed(language, seed, isShort) {
  const page = new Page(`view=class&code=${language}`);
  assert.ok(page.send({ paper: { questions: ["complete", "mistake", "stack"], rows: "8", seed, isShort } }));
  const { document } = parseHTML(`<html><body>${page.percorsi.exportPart("paper", 0).text}</body></html>`);
  const keys = [...document.querySelectorAll(".answers")];
  return [...document.querySelectorAll(".sheet-of-row")].map((sheet, version) =>
    [...sheet.querySelectorAll("article")].map((question, at) => ({
      words: question.querySelector("p").textContent,
      code: question.querySelector("pre").textContent,
      prints: [...question.querySelectorAll(".prints")].map(({ textContent }) => textContent),
      key: keys[version].children[at].textContent,
      answers: [...keys[version].children[at].querySelectorAll("code")].map(({ textContent }) => textContent),
    })),
  );
}

const numbersIn = (text) => text.match(/\d+/g).map(Number);

function subsets(numbers, sum) {
  if (sum === 0) return [[]];
  return numbers.flatMap((first, at) => subsets(numbers.slice(at + 1), sum - first).map((rest) => [first, ...rest]));
}

function pathsToZero(n, steps) {
  if (n <= 0) return n === 0 ? [[0]] : [];
  return steps.flatMap((step) => pathsToZero(n - step, steps)).map((rest) => [n, ...rest]);
}

function checkCompletion({ words, code, answers }) {
  const numbers = numbersIn(code.match(/numeri = .*/)[0]);
  const expected = subsets(numbers, numbersIn(words)[0]).map((subset) => subset.join(" "));
  assert.equal(answers.at(-1), expected.join(" / "));
  assert.equal(answers.length, 4);
}

function checkMistake({ code, prints, key, answers }) {
  const values = numbersIn(code.match(/\d, \d, \d/)[0]);
  const pairs = values.flatMap((one) => values.filter((other) => other !== one).map((other) => `${one} ${other}\n`));
  assert.equal(prints[0], pairs.join(""));
  assert.notEqual(prints[1], prints[0]);
  const wrongLine = code.split("\n")[Number(key.match(/riga (\d+)/)[1]) - 1];
  assert.equal(wrongLine.trim().slice(0, 5), answers[0].slice(0, 5));
}

function checkStack({ words, code, answers }) {
  const steps = [...code.matchAll(/n - (\d+)/g)].map(([, step]) => Number(step));
  const [start, first] = numbersIn(code.match(/scendi\(\d+, \d+/)[0]);
  const path = pathsToZero(start, steps)[words.includes("seconda") ? 1 : 0];
  assert.equal(answers[0], path.map((n, at) => `scendi(${n}, ${first + at})`).join(" → "));
  assert.equal(path.length, 5);
}

for (const [language, seed, isShort] of [
  ["js", "1", false],
  ["js", "2", true],
  ["cpp", "3", false],
  ["python", "4", false],
]) {
  test(`test no. ${seed}, in ${language}, has true keys, all different, and shows none`, () => {
    const versions = printed(language, seed, isShort);
    for (const [at, check] of [checkCompletion, checkMistake, checkStack].entries()) {
      const questions = versions.map((version) => version[at]);
      for (const question of questions) {
        check(question);
        for (const { code } of questions) assert.ok(!question.answers.some((answer) => code.includes(answer)), code);
      }
      const answers = questions.flatMap((question) => question.answers);
      assert.equal(new Set(answers).size, 8 * questions[0].answers.length);
    }
  });
}
