import { readFileSync } from "node:fs";
import { IN_CPP, IN_PYTHON } from "../programs/other-languages.js";
import { board, expect, expectAccessible, judge, open, SINGLE_FILE, test } from "./support.js";

const CPP = IN_CPP["a global board"].text;
const PYTHON = IN_PYTHON["a global board"].text;

async function openBytes(page, name, buffer) {
  await page.setInputFiles("#program-file", { name, mimeType: "text/plain", buffer });
  await expect(page.locator("#file-note")).toContainText(name);
}

for (const [name, text, language] of [
  ["giro.cpp", `// Qui la matrice è globale.\n${CPP}`, "cpp"],
  ["giro.py", `# Qui la matrice è globale.\n${PYTHON}`, "python"],
]) {
  test(`${name} from Windows opens, is drawn, is judged and is saved under its name`, async ({ page }) => {
    await open(page, "w=4&h=3&view=lab", SINGLE_FILE);
    await openBytes(page, name, Buffer.from(text.replaceAll("\n", "\r\n"), "latin1"));
    await expect(page.locator("#program-language")).toHaveValue(language);
    await page.click("#step");
    await page.click("#step");
    await expect.poll(async () => (await board(page, "matrix"))[0]).toEqual([1, 2, 3, 0]);
    await expectAccessible(page);
    expect(await judge(page)).toBe("right");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-program")]);
    expect(download.suggestedFilename()).toBe(name);
    expect(readFileSync(await download.path(), "utf8")).toBe(text);
  });
}

test("one choice sets the listing and the laboratory, and a reload keeps it with the text", async ({ page }) => {
  await open(page, "code=python");
  await page.click("#edit-program");
  await expect(page.locator("#code-init")).toHaveValue(/def prova/);
  await page.selectOption("#program-language", "cpp");
  await page.click("#blank-program");
  await page.keyboard.insertText("int main() {}");
  await page.reload();
  await expect(page.locator("#code-init")).toHaveValue("int main() {}");
  await page.click("#restore-program");
  await expect(page.locator("#program")).toContainText("void prova(int a, int b)");
});

test("a program that waits for input shows the box, and reads from it", async ({ page }) => {
  await open(page, "view=lab");
  await openBytes(page, "doppio.py", Buffer.from("n = int(input('Numero: '))\nprint(2 * n)"));
  expect(await judge(page)).toBe("error needs-input init:1");
  await expect(page.locator("#program-input")).toBeInViewport();
  await page.fill("#program-input", "21");
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-result");
  expect(await judge(page)).toBe("ran");
  await expect(page.locator("#console")).toHaveText("Numero: 21\n42");
});

test("C++ pasted into JavaScript is run with one click", async ({ page }) => {
  await open(page, "w=4&h=3&view=lab");
  await page.waitForSelector("#editor-init .cm-content");
  await page.click("#blank-program");
  await page.keyboard.insertText(CPP);
  expect(await judge(page)).toMatch(/^error other-language/);
  await page.click("#switch-language");
  await expect(page.locator("#verdict")).toHaveAttribute("data-result", "right");
  await expect(page.locator("#program-language")).toHaveValue("cpp");
  await expect(page.locator("#code-init")).toHaveValue(CPP);
});

for (const [name, text, line] of [
  ["a.py", "v = []\nwhile True: v.append([len(v)])", 2],
  ["a.py", "k = 0\nwhile True: print(k)", 2],
  ["a.cpp", "#include <vector>\nint main() {\n  std::vector<int> v;\n  while (true) v.push_back(1);\n}", 4],
]) {
  test(`${text.split("\n")[line - 1].trim()} ends in a message with its line`, async ({ page }) => {
    await open(page, "view=lab");
    await openBytes(page, name, Buffer.from(text));
    expect(await judge(page)).toBe(`error endless init:${line}`);
  });
}
