// C++ and Python in the laboratory: their mistakes, the debugger, the exercises and the choice of language.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { COMMANDS, setNotation, stepLines, writeInput } from "../commands.js";
import { LANGUAGE_MISTAKES } from "../programs/language-mistakes.js";
import { IN_PYTHON } from "../programs/other-languages.js";
import { pageWithFile, runInPage } from "./languages.js";
import { Page } from "./page.js";
import { assertSays, LONG } from "./support.js";

describe("a mistake has its cause and its line", LONG, () => {
  for (const { name, file, text, verdict, says } of LANGUAGE_MISTAKES) {
    test(`${file}: ${name}`, () => {
      const page = pageWithFile(file, text, "w=4&h=3");
      const summary = page.judge();
      assert.match(summary, typeof verdict === "string" ? new RegExp(`^${verdict}$`) : verdict, page.text("#verdict"));
      assertSays(page.text("#verdict"), says);
    });
  }
});

test("each module that the docs list can be imported", LONG, () => {
  const modules = `math random itertools copy collections time sys
    abc bisect dataclasses enum functools heapq operator os re string typing`.split(/\s+/);
  const { summary, verdict } = runInPage("a.py", `from __future__ import annotations\nimport ${modules.join(", ")}`);
  assert.equal(summary, "ran", verdict);
});

const FACTORIALS = {
  "a.cpp": `#include <iostream>
int v[3];
int fatt(int n) {
  if (n <= 1) return 1;
  v[n - 1] = n;
  return n * fatt(n - 1);
}
int main() {
  std::cout << fatt(3) << "\\n";
}`,
  "a.py": `import math
v = [0, 0, 0]
def fatt(n):
    if n <= 1: return 1
    v[n - 1] = n
    return n * fatt(n - 1)

print(fatt(3))`,
};

for (const [file, text] of Object.entries(FACTORIALS)) {
  test(`${file} is stepped through its calls and returns, and back the same way`, LONG, () => {
    const page = pageWithFile(file, text);
    const step = (count) => {
      page.send(stepLines(count));
      const calls = page.findAll("#calls > li").map((call) => call.textContent);
      const [told, variables, prints] = ["#narration", "#variables", "#console"].map((id) => page.text(id));
      return { told, calls, variables, prints, lit: page.marks().init.lit, nodes: page.findAll("[data-node]").length };
    };
    const steps = [step(1)];
    while (!page.percorsi.state().done) steps.push(step(1));

    const told = steps.map(({ told }) => told).filter((sentence) => /chiamata fatt/.test(sentence));
    const expected = [
      /Comincia.*fatt\(3\)/,
      /fatt\(2\)/,
      /fatt\(1\)/,
      /fatt\(1\).* 1\./,
      /fatt\(2\).* 2\./,
      /fatt\(3\).* 6\./,
    ];
    assert.equal(told.length, expected.length, told.join("\n"));
    for (const [at, pattern] of expected.entries()) assert.match(told[at], pattern);
    const deepest = steps.find(({ told }) => /Comincia.*fatt\(1\)/.test(told));
    assert.deepEqual(
      deepest.calls.slice(-3).map((call) => call.match(/fatt\(\d\)/)[0]),
      ["fatt(3)", "fatt(2)", "fatt(1)"],
    );
    assert.match(deepest.variables, /v.*0.*2.*3/);
    assert.equal(deepest.prints, "");
    assert.equal(steps.at(-1).prints, "6\n");

    for (const earlier of steps.slice(0, -1).reverse()) assert.deepEqual(step(-1), earlier);
  });
}

test("a program reads its input from the box, and the prompt shows with the answer", LONG, () => {
  const cpp =
    '#include <cstdio>\nint main() { int a, b; printf("a, b? "); scanf("%d %d", &a, &b); printf("%d", a + b); }';
  assert.match(runInPage("a.cpp", cpp, "3\n4").prints, /^a, b\? .*7\n$/s);
  assert.equal(runInPage("a.py", "print(int(input('n? ')) * 2)", "21").prints, "n? 21\n42\n");
});

test("text in another language offers the switch, and is then judged in that language", LONG, () => {
  const { text, link } = IN_PYTHON["a global board"];
  const page = new Page(`${link}&view=lab`);
  page.write({ init: text });
  assert.match(page.judge(), /^error other-language/);
  assert.equal(page.text("#switch-language"), "Passa a Python");
  page.send(COMMANDS.switchLanguage);
  assert.equal(page.code("init"), text);
  assert.equal(page.judge(), "right");
});

test("each language keeps its own text and its own input", () => {
  const page = new Page("view=lab&code=python", ["program-input"]);
  page.write({ init: "n = input()" });
  page.send(writeInput("7"), setNotation("cpp"));
  assert.match(page.code("init"), /^#include/m);
  page.write({ init: "int main() {}" });
  page.send(setNotation("python"));
  assert.equal(page.code("init"), "n = input()");
  page.send(setNotation("cpp"));
  assert.equal(page.code("init"), "int main() {}");
});
