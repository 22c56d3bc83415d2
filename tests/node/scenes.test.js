// The scenes that hold a program: in each language, every number in their words is checked against the run.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { lessonCommand, resizeRoom, setNotation, showHandout } from "../commands.js";
import { LESSONS, SCENES, sceneNumbered } from "../lessons.js";
import { Page } from "./page.js";
import { LONG } from "./support.js";

const IDS = ["calls", "console", "variables", "call-tree", "narration", "scene-words", "scene-title"];

const numbersIn = (text) => text.match(/\d+/g) ?? [];

/** What the laboratory shows of the run. The calls are those of the recursive function. */
function seen(page) {
  const calls = page.findAll("#calls > li > code").map(({ textContent }) => textContent);
  const arrays = page
    .findAll("#variables .array")
    .map((array) => [
      array.querySelector("var").textContent,
      [...array.querySelectorAll("td:not(.name)")].map(({ textContent }) => textContent),
    ]);
  return {
    calls: calls.filter((call) => /^(fatt|visita|metti|riempi|aggiungi)\(/.test(call)),
    prints: page.findAll("#console div").map(({ textContent }) => textContent.trim()),
    nodes: page.findAll("#call-tree [data-node]").map(({ textContent }) => textContent),
    variables: page.text("#variables"),
    columns: Object.fromEntries(arrays).colonna,
    matrix: page.percorsi.state().matrix,
  };
}

const side = ({ variables }) => Number(variables.match(/N = (\d+)/)[1]);

/** A figure names one of these. It is taken at the answer, or at the question if it ends in "?". */
const MEASURES = {
  call: ({ calls }) => numbersIn(calls.at(-1)),
  depth: ({ calls }) => [calls.length],
  returned: ({ nodes }) => nodes.map((label) => label.match(/= ?(\d+)/)[1]),
  calls: ({ nodes }) => [nodes.length],
  printed: ({ prints }) => prints.flatMap(numbersIn),
  "print-count": ({ prints }) => [prints.length],
  "printed-sum": ({ prints }) => prints.map((line) => numbersIn(line).reduce((sum, one) => sum + Number(one), 0)),
  "constant N": (run) => [side(run)],
  placements: (run) => [side(run) ** side(run)],
  "last colonna": ({ columns }) => [columns.findLast((column) => column !== "0")],
  total: (_, page) => [page.percorsi.count().total],
};

describe("the figures of a scene are those of its run", LONG, () => {
  for (const { number, question, answer, figures } of SCENES.filter(({ program }) => program)) {
    test(`scene ${number}`, () => {
      const moments = ["js", "cpp", "python"].map((code) => {
        const page = new Page(`scene=${number}&code=${code}`, IDS);
        // Wide enough for the whole tree, with its labels.
        page.send(resizeRoom(200, 80), lessonCommand("toggleAll"));
        const before = seen(page);
        page.send(lessonCommand("toggleAnswer"));
        const after = seen(page);
        const measure = (figure) => MEASURES[figure.replace(" ?", "")](figure.endsWith("?") ? before : after, page);
        const measured = new Set(figures.flatMap(measure).map(String));
        for (const lang of ["it", "en"]) {
          assert.deepEqual(new Set(numbersIn(`${question[lang]} ${answer[lang]}`)), measured, `${code}, ${lang}`);
        }
        return [before, after].map(({ calls, prints, matrix, columns }) => ({ calls, prints, matrix, columns }));
      });
      assert.deepEqual(moments[1], moments[0], "C++ stops where JavaScript does");
      assert.deepEqual(moments[2], moments[0], "Python stops where JavaScript does");
    });
  }
});

test("a presenter's keys go through a program line by line, to the answer and then to the next scene", () => {
  const page = new Page("scene=21", IDS);
  const [first, last] = sceneNumbered(21).program.steps.js;
  const told = [page.text("#narration")];
  for (let step = first; step < last; step++) {
    assert.equal(page.text("#scene-words"), sceneNumbered(21).question.it);
    page.send(lessonCommand("forward"));
    told.push(page.text("#narration"));
  }
  assert.deepEqual(told.filter((sentence) => sentence.startsWith("Comincia")).flatMap(numbersIn), ["3", "2", "1"]);
  assert.equal(page.text("#scene-words"), sceneNumbered(21).answer.it);
  page.send(lessonCommand("backward"));
  assert.equal(page.text("#narration"), told.at(-2));
  page.send(lessonCommand("forward"), lessonCommand("forward"));
  assert.equal(page.text("#scene-words"), sceneNumbered(22).question.it);
});

test("a scene's program follows a change of language, at the same moment", () => {
  const page = new Page("scene=24&answer=1", IDS);
  const before = page.text("#narration");
  page.send(setNotation("cpp"));
  assert.match(page.code("init"), /void visita\(/);
  assert.equal(page.text("#narration"), before);
});

for (const [at, { title, scenes }] of LESSONS.entries()) {
  test(`the handout of ${title.en} has each scene's question, picture and answer`, LONG, () => {
    const page = new Page("view=class&code=cpp", ["handout"]);
    page.send(showHandout(at + 1));
    const sections = page.findAll("#handout section");
    assert.equal(sections.length, scenes.length);
    for (const [index, { number, question, answer, program }] of scenes.entries()) {
      const section = sections[index];
      assert.ok(section.textContent.includes(question.it) && section.textContent.includes(answer.it));
      const picture = program ? ".open-calls, .chessboard, .tree-picture" : "svg, table, pre";
      assert.ok(section.querySelector(picture), `scene ${number}`);
    }
  });
}
