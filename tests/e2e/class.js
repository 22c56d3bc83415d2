// What the tests of homework and of marking share.
import { readFileSync } from "node:fs";
import { expect } from "./support.js";

export const asFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return asFile(download.suggestedFilename(), readFileSync(await download.path()));
}

export async function signIn(page, name) {
  await page.fill("#pupil-name", name);
  await page.click("#sign-in");
}

/** Each row's name, result and cause. */
export const rows = (page) =>
  page.$$eval("#results [data-file]", (all) =>
    all.map((row) => [row.cells[0].textContent, row.dataset.result, row.dataset.cause].filter(Boolean).join(" ")),
  );

export const rowOf = (page, name) => page.locator("#results tbody tr", { has: page.locator("th", { hasText: name }) });

export const marked = (page, count) =>
  expect(page.locator("#results [data-result]")).toHaveCount(count, { timeout: 100_000 });
