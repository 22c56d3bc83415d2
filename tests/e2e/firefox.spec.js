import puppeteer from "puppeteer-core";
import { LAB_CASES, RECURSIVE } from "./programs.js";
import { expect, PAGE, reference, SINGLE_FILE, test } from "./support.js";

// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
let browser;
test.beforeAll(async () => {
  browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
});
test.afterAll(() => browser.close());

async function openInFirefox(address) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 650 });
  await page.goto(address);
  await page.waitForSelector("html[data-ready]");
  await page.click("[data-pace='0']");
  return page;
}

for (const [name, address] of Object.entries({ "index.html": PAGE, "the single file": SINGLE_FILE })) {
  test(`Firefox runs ${name} to the end`, async () => {
    const page = await openInFirefox(address);
    await page.click("#run");
    await page.waitForFunction(() => percorsi.state().done);
    const { cycles, solutions, finals } = reference.search[0];
    expect(await page.evaluate(() => percorsi.state())).toMatchObject({ cycle: cycles, solutions, finals });
    expect(await page.$eval("#stack", (stack) => stack.getBoundingClientRect().bottom)).toBeLessThanOrEqual(650);
  });

  test(`Firefox counts in a worker in ${name}`, async () => {
    const page = await openInFirefox(`${address}#w=10&h=10`);
    await page.keyboard.press("c");
    await page.waitForSelector("#count-total[data-exact]");
    expect(await page.$eval("#count-total", (total) => total.textContent)).toBe("29.805.993.260.994 soluzioni");
  });

  test(`Firefox coaches a game in ${name}`, async () => {
    const page = await openInFirefox(address);
    for (const key of ["g", "h", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await page.waitForFunction(() => document.getElementById("coach-outlook").textContent.includes("412"));
    expect(await page.$$eval("#marks .hint", (hints) => hints.map((hint) => hint.textContent))).toEqual(["293", "119"]);
  });

  test(`Firefox judges programs in ${name}`, async () => {
    test.slow();
    const page = await openInFirefox(address);
    await page.click("#edit-program");
    const write = (boxes) =>
      page.evaluate((boxes) => {
        document.getElementById("restart-program").click();
        for (const [box, change] of Object.entries(boxes)) {
          const area = document.getElementById(`code-${box}`);
          area.value = Array.isArray(change) ? area.value.replace(...change) : change;
          area.dispatchEvent(new Event("input"));
        }
      }, boxes);
    await write({ init: "while (true) {}" });
    await page.click("#run");
    await page.click("#reset");
    for (const { name, boxes, result, says } of [
      ...LAB_CASES,
      { boxes: { init: RECURSIVE }, result: "right", says: /824/ },
    ]) {
      await write(boxes);
      await page.click("#run");
      await page.waitForSelector("#verdict[data-result]");
      const verdict = await page.$eval("#verdict", (verdict) => [verdict.dataset.result, verdict.textContent]);
      expect(verdict, name).toEqual([result, expect.stringMatching(says)]);
    }
    expect(await page.evaluate(() => percorsi.state().finals)).toEqual(reference.search[0].finals);
  });
}
