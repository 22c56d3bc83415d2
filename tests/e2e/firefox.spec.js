import puppeteer from "puppeteer-core";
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
}
