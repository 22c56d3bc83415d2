import { readFileSync } from "node:fs";
import { expect, measurable, open, settled, test } from "./support.js";

const GUIDE = readFileSync(new URL("../../docs/guida-docente.md", import.meta.url), "utf8");
const KEYS = { Invio: "Enter", "→": "ArrowRight", "←": "ArrowLeft", "↑": "ArrowUp", "Pag↑": "PageUp" };

test.use({ viewport: { width: 1024, height: 768 } });

test("the guide's lesson is given by keyboard alone, and what each step promises is in view", async ({ page }) => {
  await measurable(page);
  await open(page);
  const steps = [...GUIDE.matchAll(/^\| (<kbd>.*?) \| «(.*?)»/gm)];
  expect(steps.length).toBeGreaterThan(12);
  for (const [, keys, seen] of steps) {
    for (const [, key, link, target] of keys.matchAll(/<kbd>(.*?)<\/kbd>|\[`(.*?)`\]\(.*?#(.*?)\)/g)) {
      expect(target).toBe(link);
      if (link) await page.keyboard.insertText(link);
      else await page.keyboard.press(KEYS[key] ?? key.toLowerCase());
      await settled(page);
    }
    await expect.poll(() => page.evaluate((seen) => geometry.textOutOfView(seen), seen), keys).toEqual([]);
    expect.soft(await page.evaluate(() => geometry.faults()), keys).toEqual([]);
  }
});
