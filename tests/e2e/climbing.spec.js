import { execFileSync } from "node:child_process";
import { PRUNING } from "./programs.js";
import { expect, judge, open, state, test } from "./support.js";

async function prune(page, exercise, rule) {
  await page.selectOption("#exercise", exercise);
  await page.click("#restart-program");
  const text = await page.inputValue("#code-init");
  await page.fill("#code-init", text.replace("return false;", rule));
  return judge(page);
}

test("the exercises on pruning are run on several boards, and scored beside the page's strategies", async ({
  page,
}) => {
  test.slow();
  await open(page, "w=8&h=8&moves=knight&view=lab");
  expect(await prune(page, "pruning", "return false;")).toBe("right unmet");
  const first = page.locator("#scores tr").nth(1).locator("td");
  await expect(first).toHaveText(["153.745", "153.745", /\d/, /\d/]);
  expect(await prune(page, "pruning", PRUNING.isolated)).toBe("right");
  expect(await prune(page, "best", PRUNING.isolated)).toBe("right unmet");
  expect(await prune(page, "best", PRUNING.twoEnds)).toBe("right");
  await expect(page.locator("#scores tr")).toHaveCount(6);
});

test("a rule that loses a solution on another board is wrong, and is shown on that board", async ({ page }) => {
  await open(page, "view=lab");
  expect(await prune(page, "pruning", "return a === 6 && b === 1 && matrice(a, b) === 6;")).toBe("wrong");
  await expect(page.locator("#verdict")).toContainText("matrice 6×4");
  await page.click("#go-astray");
  await expect(page.locator("#narration")).toContainText(/libera la casella \(6,.1\)/);
  expect((await state(page)).matrix[0]).toEqual([1, 2, 3, 4, 5, 0]);
  await expect(page.locator("#verdict")).toContainText("matrice 6×4");
});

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
    await page.fill("#printout", printed.toString().split("\n\n").slice(1).join("\n\n"));
    await page.click("#check-printout");
    await expect(page.locator("#verdict")).toContainText("ne manca 1");
    await expect(page.locator("#verdict p").first()).toBeInViewport();
  }
});
