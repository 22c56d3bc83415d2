// From the teacher to the pupils and back. Each person has a browser profile of their own.
import { readFileSync } from "node:fs";
import { RECURSIVE } from "../programs/cases.js";
import { PUPILS } from "../programs/pupils.js";
import { asFile, marked, rowOf, rows, saved, signIn } from "./class.js";
import { cellOf, expect, expectAccessible, judge, open, press, SINGLE_FILE, state, test } from "./support.js";

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const MOVES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

async function setTask(page, link, title, work) {
  await open(page, `${link}&view=class`, SINGLE_FILE);
  await page.click("#compose-task");
  await page.click("#create-task");
  await expect(page.locator("#task-title-error")).toContainText("vuoto");
  await page.fill("#task-title", title);
  await page.fill("#task-statement", "Per lunedì.\n<b>Da soli</b> & senza fretta.");
  await page.selectOption("#task-work", work);
  if (work !== "predict") await page.uncheck("#task-hints");
  await page.click("#create-task");
  await expectAccessible(page, "a task just made");
  return { file: await saved(page, "#save-task"), link: (await page.inputValue("#task-link")).split("#")[1] };
}

async function onPhone(browser, link) {
  const page = await (await browser.newContext(PHONE)).newPage();
  await open(page, link, SINGLE_FILE);
  return page;
}

async function handIn(page) {
  await page.tap("#hand-in");
  await expect(page.locator("#hand-in-mark")).toHaveAttribute("data-result", /./);
  const result = {
    file: await saved(page, "#save-hand-in"),
    text: await page.inputValue("#hand-in-text"),
    told: await page.innerText("#hand-in-details"),
  };
  await page.tap("#close-hand-in-dialog");
  return result;
}

/** What the next cycle does, worked out from the panels alone. */
async function foresee(page) {
  const { l, x, y, matrix } = await state(page);
  if (l.at(-1) === 4) return { does: "back", l: l.at(-2) };
  const move = MOVES[l.at(-1)];
  const cell = [x.at(-1) + move[0], y.at(-1) + move[1]];
  return {
    does: matrix[cell[1] - 1]?.[cell[0] - 1] === undefined ? "outside" : undefined,
    cell,
    move,
    l: l.at(-1) + 1,
  };
}

/** Answers by finger. Whatever is tapped must be on the screen already. */
async function answer(page, isRight) {
  const { does, cell, l } = await foresee(page);
  const tap = async (target) => {
    await expect(target).toBeInViewport({ ratio: 0.95 });
    await target.tap();
  };
  await tap(does ? page.locator(`[data-does=${does}]`) : cellOf(page, "matrix", ...cell));
  // A value of L may come where the first tap was, and the page ignores the second tap of a double one.
  await tap(page.locator("#task-name"));
  await tap(page.locator(`[data-l="${isRight ? l : l - 1}"]`));
  await expect(page.locator("#feedback")).toHaveAttribute("data-result", isRight ? "right" : "wrong");
  await tap(page.locator("#next-question"));
}

test("a round is played by keyboard, survives a reload, and explains the very mistake", async ({ page }) => {
  await open(page, "view=predict");
  for (let question = 0; question < 10; question++) {
    const { does, move, l } = await foresee(page);
    const arrow = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][MOVES.indexOf(move)];
    await press(page, ...(does ? [does === "back" ? "i" : "f"] : [arrow, "Enter"]), String(question === 3 ? l - 1 : l));
    await expect(page.locator("#feedback")).toContainText(
      question === 3 ? /Sbagliato\. (La mossa è giusta|Si torna indietro), ma/ : "Giusto!",
    );
    if (question === 3) await expectAccessible(page, "a mistake");
    await press(page, "Enter");
    if (question === 5) await page.reload().then(() => page.waitForSelector("html[data-ready]"));
  }
  await expect(page.locator("#round-score")).toHaveText("Punteggio: 9 su 10.");
  await page.click("#round-progress .wrong");
  await expect(page.locator("#feedback")).toHaveAttribute("data-result", "wrong");
});

test("a double tap on an answer does not also give an L", async ({ page }) => {
  await open(page, "view=predict");
  await page.dblclick("[data-does=back]", { position: { x: 15, y: 10 } });
  await expect(page.locator("[data-l]").first()).toBeVisible();
  await expect(page.locator("#feedback[data-result]")).toHaveCount(0);
});

test("a round is set, done on phones, handed in by file and by text, and marked afresh", async ({ page, browser }) => {
  test.slow();
  const task = await setTask(page, "w=4&h=4", "Giro <1>", "predict");
  const first = await onPhone(browser, task.link);
  await expect(first.locator("#task-words")).toContainText("<b>Da soli</b> &");
  await expectAccessible(first, "the question of who is working");
  await signIn(first, "Studente Uno");
  for (let question = 0; question < 10; question++) await answer(first, true);
  const right = await handIn(first);
  expect(right.file.name).toBe("studente-uno-giro-1-consegna.json");

  const second = await onPhone(browser, "view=class");
  await second.setInputFiles("#task-file", task.file);
  await expect(second.locator("#task-name")).toHaveText("Giro <1>");
  await signIn(second, '=SOMMA(1;2)"');
  for (let question = 0; question < 9; question++) {
    await answer(second, question > 2);
    if (question === 4) await second.reload().then(() => second.waitForSelector("html[data-ready]"));
  }
  const wrong = await handIn(second);
  expect(wrong.told).toMatch(/Manca ancora 1 risposta.*Il docente leggerà: Con errori. 6 su 10/s);

  await open(page, "view=class", SINGLE_FILE);
  await page.setInputFiles("#hand-ins", right.file);
  await page.fill("#pasted-hand-ins", `Buongiorno,\n${wrong.text.replace(/.{60}/g, "$&\n> ")}\nArrivederci`);
  await page.click("#add-pasted");
  expect(await rows(page)).toEqual(['=SOMMA(1;2)" wrong', "Studente Uno right"]);
  const table = (await saved(page, "#save-results")).buffer.toString().split("\r\n");
  expect(table[1]).toContain(`"'=SOMMA(1;2)""";"Con errori";6;10;"";"Sbagliate le n. 1, 2, 3. Ne manca 1."`);

  await rowOf(page, "SOMMA").locator("[data-inspect]").click();
  await expect(page.locator("#round-progress .wrong")).toHaveCount(3);
  await page.click("#close-hand-in");
  await expect(page.locator("#results")).toBeVisible();

  // The next pupil at the first one's device starts afresh, and the teacher is told.
  await first.tap("#task-pupil");
  await expect(first.locator("#pupil-name")).toHaveValue("");
  await signIn(first, "Studente Tre");
  await answer(first, true);
  const third = await handIn(first);
  await page.fill("#pasted-hand-ins", `${third.text}\n\n${right.text.slice(0, -40)}`);
  await page.click("#add-pasted");
  await expect(rowOf(page, "Studente Tre")).toContainText(/Incompleto.*Ne mancano 9.*già state svolte/);
  expect(await rows(page)).toContain("Consegna di Studente Uno: «Giro <1>» damaged");
  await expect(page.locator("#marking-status")).toHaveText(
    "Consegne valutate: 3. Senza errori: 1. Un’altra non è stata valutata.",
  );
});

test("a task made again is the same task, and one with a word mended shares its table", async ({ page }) => {
  const task = await setTask(page, "w=4&h=4", "Giro", "predict");
  const statement = await page.inputValue("#task-statement");
  await page.fill("#task-statement", "Per martedì.");
  await page.click("#create-task");
  await expect(page.locator("#created-note")).toContainText("nella stessa tabella");
  expect(JSON.parse((await saved(page, "#save-task")).buffer).predict).toEqual(JSON.parse(task.file.buffer).predict);
  await page.fill("#task-statement", statement);
  await page.click("#create-task");
  expect((await page.inputValue("#task-link")).split("#")[1]).toBe(task.link);
});

test("a program is set, written on a phone, and marked among 25, of which no bad one stops another", async ({
  page,
  browser,
}) => {
  test.slow();
  const task = await setTask(page, "w=4&h=4", "Ricorsione", "recursion");
  const pupil = await onPhone(browser, "view=lab");
  await pupil.selectOption("#exercise", "recursion");
  await pupil.fill("#code-init", "// il mio lavoro");
  await pupil.setInputFiles("#program-file", task.file);
  await signIn(pupil, "Intatto");
  await expect(pupil.locator("#code-init")).toHaveValue(/Tocca a te/);
  await expect(pupil.locator("#hint")).toBeHidden();
  const untouched = await handIn(pupil);
  expect(untouched.told).toContain("ancora quello di partenza");
  await pupil.tap("#task-pupil");
  await signIn(pupil, "Sbagliato");
  await pupil.fill("#code-init", RECURSIVE.replace("matrice(a, b, 0);", ""));
  const wrong = await handIn(pupil);
  await pupil.tap("#task-pupil");
  await signIn(pupil, "Giusto");
  await expect(pupil.locator("#code-init")).toHaveValue(/Tocca a te/);
  await pupil.fill("#code-init", RECURSIVE);
  await pupil.reload().then(() => pupil.waitForSelector("html[data-ready]"));
  expect(await judge(pupil)).toBe("right");
  const right = await handIn(pupil);
  await pupil.tap("#close-task");
  await pupil.tap("#more");
  await pupil.tap("#tab-lab");
  await expect(pupil.locator("#code-init")).toHaveValue("// il mio lavoro");

  const like = (name, changes) =>
    asFile(`${name}.json`, JSON.stringify({ ...JSON.parse(right.file.buffer), name, ...changes }));
  const program = (init) => ({ program: { init: [init], cycle: [], try: [] } });
  const others = Array.from({ length: 17 }, (_, at) => `Altro ${at + 10}`);
  // A colleague marks, who has only the task's file.
  const colleague = await (await browser.newContext()).newPage();
  await open(colleague, "view=class", SINGLE_FILE);
  await colleague.setInputFiles("#hand-ins", [
    like("Infinito", program("for (let k = 0; ; k++) { matrice(1, 1, 1); if (k < 0) fine(); matrice(1, 1, 0); }")),
    right.file,
    untouched.file,
    asFile("copia.json", right.file.buffer),
    asFile("rotto.json", right.file.buffer.subarray(0, 200)),
    asFile("foto.png", "\x89PNG\r\n"),
    like("Altrove", { task: "0123456789abcdef" }),
    like("Furbo", { ...program("fine();"), result: "right" }),
    asFile("vecchio.percorsi.json", PUPILS.find(({ name }) => name === "first-only").file),
    ...others.map((name) => like(name)),
    task.file,
  ]);
  await expect(colleague.locator("#marked-task")).not.toHaveValue("");
  await colleague.fill("#pasted-hand-ins", wrong.text);
  await colleague.click("#add-pasted");
  await colleague.click("#toggle-marking");
  await expect(rowOf(colleague, "Infinito")).toHaveAttribute("data-result", "cancelled");
  await colleague.click("#toggle-marking");
  await marked(colleague, 25);
  expect(await rows(colleague)).toEqual([
    ...others.map((name) => `${name} right`),
    "foto.png foreign",
    "Furbo wrong",
    "Giusto right",
    "Infinito error endless",
    "Intatto wrong",
    "rotto damaged",
    "Sbagliato wrong not-freed",
    "vecchio wrong stopped-early",
  ]);
  await expect(colleague.locator("#marked-task")).toContainText("Ricorsione · 1 consegna");
  expect(wrong.told).toContain(await rowOf(colleague, "Sbagliato").locator(".cause").innerText());
  await expectAccessible(colleague, "the results");

  await colleague.click("[data-cause=not-freed] [data-inspect]");
  await expect(colleague.locator("#review-name")).toHaveText("Sbagliato");
  await expect(colleague.locator("#verdict")).toHaveAttribute("data-cause", "not-freed");
  await expect(colleague.locator("#narration")).toContainText(/^Il programma/);
  await expect(colleague.locator("#author")).toBeHidden();
  await expectAccessible(colleague, "a pupil's work");
});

test("Consegna and the table give the same result for a mistake that shows early in a long run", async ({ page }) => {
  const task = await setTask(page, "w=5&h=5", "Ricorsione", "recursion");
  await page.click("#try-task");
  await signIn(page, "Studente Uno");
  await page.fill(
    "#code-init",
    readFileSync(new URL("../data/programs/total.js", import.meta.url), "utf8").replace(
      "of mosse",
      "of mosse.slice(1)",
    ),
  );
  await page.click("#hand-in");
  await expect(page.locator("#hand-in-mark")).toHaveAttribute("data-result", "wrong");
  const cause = await page.innerText("#hand-in-mark p");
  await page.setInputFiles("#hand-ins", [task.file, await saved(page, "#save-hand-in")]);
  await expect(page.locator("#results [data-cause=skipped-move] .cause")).toHaveText(cause);
});

test("dropped programs with no task are judged each on its own exercise", async ({ page }) => {
  await open(page);
  const dropped = PUPILS.filter(({ name }) => /^(not-freed|prints|cpp|no-recursion)$/.test(name));
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, file } of files) transfer.items.add(new File([file], `${name}.percorsi.json`));
    return transfer;
  }, dropped);
  await page.dispatchEvent("#matrix", "drop", { dataTransfer });
  await marked(page, 4);
  expect(await rows(page)).toEqual([
    "cpp error other-language",
    "no-recursion right",
    "not-freed wrong not-freed",
    "prints right",
  ]);
  await expect(page.locator("#results [data-unmet]")).toContainText("Non risolto");
});
