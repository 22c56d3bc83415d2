import { execFileSync } from "node:child_process";
import { expect, open, test } from "./support.js";

test("what the page's own saved C++ and Python print is judged right", async ({ page }, { outputDir }) => {
  test.slow();
  const run = (...command) => execFileSync(command[0], command.slice(1), { cwd: outputDir });
  for (const [link, total] of [
    ["code=cpp", 824],
    ["code=python&form=recursive&w=4&h=4&holes=4,4;3,4", 0],
  ]) {
    await open(page, link);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-listing")]);
    const name = download.suggestedFilename();
    await download.saveAs(`${outputDir}/${name}`);
    if (name.endsWith(".cpp")) run("c++", "-o", "percorsi", name);
    const printed = name.endsWith(".cpp") ? run("./percorsi") : run("python3", name);
    const solutions = total || Number(await page.evaluate(() => percorsi.count().total));
    await page.click("#edit-program");
    await page.setInputFiles("#printout-file", { name: "out.txt", mimeType: "text/plain", buffer: printed });
    await expect(page.locator("#verdict")).toContainText(`tutte le soluzioni (${solutions})`);
    await page.click("#show-printout");
    // `fill` inserts thousands of lines one by one, and Chromium takes most of a minute over them.
    const allButFirst = printed.toString().split("\n\n").slice(1).join("\n\n");
    await page.$eval("#printout", (area, text) => Object.assign(area, { value: text }), allButFirst);
    await page.dispatchEvent("#printout", "input");
    await page.click("#check-printout");
    await expect(page.locator("#verdict")).toContainText("ne manca 1");
    await expect(page.locator("#verdict p").first()).toBeInViewport();
  }
});

test("after a long paste, Controlla gives the same verdict again", async ({ page }) => {
  await open(page, "w=2&h=2&view=lab");
  await page.click("#show-printout");
  await page.$eval("#printout", (area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `1 2\n4 3\n\n1 4\n2 3\n${"fine\n".repeat(30_000)}`);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", "right");
  await page.click("#check-printout");
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", "right");
});
