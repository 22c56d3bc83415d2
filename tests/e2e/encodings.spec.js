import { readFileSync } from "node:fs";
import { expect, open, test } from "./support.js";

const FILE = readFileSync(new URL("../data/program-v1.percorsi.json", import.meta.url), "utf8");

const upload = (page, buffer) =>
  page.setInputFiles("#program-file", { name: "p.json", mimeType: "text/plain", buffer });

test("a file opens with its accents in any encoding, and one with a bad byte is refused at its line", async ({
  page,
}) => {
  const WINDOWS = { "’": 0x92, "…": 0x85, "€": 0x80 };
  const wide = (text) => Buffer.from(text, "utf16le");
  const encodings = {
    "UTF-8": (text) => Buffer.from(text),
    "Windows-1252": (text) => Buffer.from([...text].map((sign) => WINDOWS[sign] ?? sign.charCodeAt(0))),
    "UTF-16LE with a mark": (text) => wide(`\ufeff${text}`),
    "UTF-16BE with a mark": (text) => wide(`\ufeff${text}`).swap16(),
    "UTF-16LE": wide,
    "UTF-16BE": (text) => wide(text).swap16(),
  };
  await open(page, "view=lab");
  for (const [name, encode] of Object.entries(encodings)) {
    await upload(page, encode(FILE.replace("Perché no?", `Perché l’è così… 5€ ${name}`)));
    await expect(page.locator("#code-init")).toHaveValue(new RegExp(`^// Perché l’è così… 5€ ${name}\n`));
  }

  const damaged = Buffer.from(FILE.replace("fine();", "fine(); ~"));
  damaged[damaged.indexOf("~")] = 0xff;
  await upload(page, damaged);
  const line = FILE.split("\n").findIndex((text) => text.includes("fine();")) + 1;
  await expect(page.locator("#open-program-error")).toContainText(`Il file è danneggiato alla riga ${line}.`);
});
