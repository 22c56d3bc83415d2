import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BROWSER_CASES, LAB_CASES, RECURSIVE } from "../programs/cases.js";
import { inEachBrowser, PAGE, SINGLE_FILE } from "./browser.js";

const [ORIGINAL] = JSON.parse(readFileSync(new URL("../data/reference.json", import.meta.url))).search;
const FORMS = { "index.html": PAGE, "the single file": SINGLE_FILE };

inEachBrowser((browser) => {
  const state = () => browser.evaluate(() => percorsi.state());

  /** Runs the laboratory's program at full speed, and returns the verdict's kind and text. */
  async function judge() {
    await browser.click("[data-pace='0']");
    await browser.waitFor(() => document.getElementById("interval").value === "0");
    await browser.click("#run");
    const result = await browser.waitFor(() => document.getElementById("verdict").dataset.result);
    return `${result}: ${await browser.text("#verdict")}`;
  }

  /** Starts the program again, and changes it as `tests/programs/cases.js` describes. */
  const write = (boxes) =>
    browser.evaluate((boxes) => {
      document.getElementById("restart-program").click();
      for (const [box, change] of Object.entries(boxes)) {
        const area = document.getElementById(`code-${box}`);
        area.value = Array.isArray(change) ? area.value.replace(...change) : change;
        area.dispatchEvent(new Event("input"));
      }
    }, boxes);

  for (const [form, address] of Object.entries(FORMS)) {
    const open = (link) => browser.open(link, { address });

    test(`Esegui at 0 ms finds the 824 solutions in ${form}`, async () => {
      await open();
      await browser.click("[data-pace='0']");
      await browser.click("#run");
      await browser.waitFor(() => percorsi.state().done);
      const { cycle, solutions, finals } = await state();
      assert.deepEqual(
        { cycle, solutions, finals },
        { cycle: ORIGINAL.cycles, solutions: 824, finals: ORIGINAL.finals },
      );
      const { bottom } = await browser.box("#stack");
      assert.ok(bottom <= 650, `the stack ends at ${bottom}`);
    });

    test(`a paced run draws what tick() draws in ${form}`, async () => {
      await open();
      await browser.click("[data-pace='20']");
      await browser.click("#run");
      await browser.waitFor(() => percorsi.state().cycle >= 10);
      await browser.click("#pause");
      await browser.settled();
      const paced = await state();
      const drawn = await browser.text("#matrix");
      await browser.evaluate(() => percorsi.init());
      assert.notEqual(await browser.text("#matrix"), drawn);
      assert.equal(await browser.evaluate((cycles) => percorsi.tick(cycles), paced.cycle), true);
      assert.deepEqual(await state(), paced);
      assert.equal(await browser.text("#matrix"), drawn);
    });

    test(`Conta counts 10×10 in a worker in ${form}`, async () => {
      await open("w=10&h=10");
      await browser.press("c");
      await browser.waitFor("#count-total[data-exact]");
      assert.equal(await browser.text("#count-total"), "29.805.993.260.994 soluzioni");
    });

    test(`the coach counts what a move leaves in ${form}`, async () => {
      await open();
      await browser.press("g", "h", "ArrowRight", "Enter");
      await browser.waitFor(() => document.getElementById("coach-outlook")?.textContent.includes("412"));
      const readHints = () => [...document.querySelectorAll("#marks .hint")].map((hint) => hint.textContent);
      assert.deepEqual(await browser.evaluate(readHints), ["293", "119"]);
    });

    test(`the laboratory passes a right program in ${form}`, async () => {
      await open();
      await browser.click("#edit-program");
      assert.match(await judge(), /^right: .*824/);
      assert.deepEqual((await state()).finals, ORIGINAL.finals);
    });

    test(`the laboratory refuses a program that never frees a cell in ${form}`, async () => {
      await open();
      await browser.click("#edit-program");
      const cycle = await browser.evaluate(() => document.getElementById("code-cycle").value);
      await browser.fill("#code-cycle", cycle.replace("matrice(x(n), y(n), 0);", ""));
      assert.match(await judge(), /^wrong: .*ne mancano 823/);
    });

    test(`after an endless loop, each kind of program gets its own verdict in ${form}`, async () => {
      await open();
      await browser.click("#edit-program");
      await browser.click("[data-pace='0']");
      await write({ init: "while (true) {}" });
      await browser.click("#run");
      await browser.click("#reset");
      const recursive = { name: "a recursion", boxes: { init: RECURSIVE }, result: "right", says: /824/ };
      for (const { name, boxes, result, says } of [...LAB_CASES, ...BROWSER_CASES, recursive]) {
        await write(boxes);
        await browser.click("#run");
        assert.equal(await browser.waitFor(() => document.getElementById("verdict").dataset.result), result, name);
        assert.match(await browser.text("#verdict"), says);
      }
      assert.deepEqual((await state()).finals, ORIGINAL.finals);
    });

    test(`the Matrice of 10×10 has a real size in ${form}`, async () => {
      await open("w=10&h=10");
      const { width, height } = await browser.box("#matrix");
      assert.ok(width >= 150 && height >= 150, `the Matrice is ${width}×${height}`);
    });

    test(`projector mode hides the reading and thickens the code in ${form}`, async () => {
      const codeWeight = async () => Number(await browser.style("#listing-cycle code", "font-weight"));
      await open();
      const usual = await codeWeight();
      assert.notEqual((await browser.box("#reading")).height, 0);
      await browser.press("p");
      await browser.waitFor("html[data-projector]");
      assert.equal((await browser.box("#reading")).height, 0);
      assert.ok((await codeWeight()) > usual, `the code's weight stays at ${usual}`);
    });

    test(`the test has its grids ruled and side by side in ${form}`, async () => {
      await open("cycle=62");
      await browser.settled();
      // The browser's own print window would stay open.
      await browser.evaluate(() => {
        window.print = () => {};
      });
      for (const button of ["#more", "#tab-class", "#set-paper", "#print-paper"]) await browser.click(button);
      await browser.waitFor("#test-paper td");
      assert.equal(await browser.style("#test-paper .trace td", "border-top-style"), "solid");
      assert.equal(await browser.style("#test-paper .beside", "display"), "flex");
    });
  }
});
