// Gathers the English of the markup from the `en.txt` files, and fails unless it matches the markup key for key.
import { readdirSync, readFileSync } from "node:fs";

export function english(): Record<string, string> {
  const paths = readdirSync("www/src", { recursive: true, encoding: "utf8" }).map((path) => `www/src/${path}`);
  const texts = new Map<string, string>();
  const faults: string[] = [];
  for (const path of paths.filter((path) => path.endsWith("/en.txt"))) {
    for (const [, key, text] of readFileSync(path, "utf8").matchAll(/^(\S+) = (.+)$/gm)) {
      if (texts.has(key)) faults.push(`${path} repeats the key ${key}.`);
      texts.set(key, text);
    }
  }
  const unused = new Set(texts.keys());
  for (const path of ["www/index.html", ...paths.filter((path) => path.endsWith(".html"))]) {
    for (const [, key] of readFileSync(path, "utf8").matchAll(/data-t(?:-label)?="(.*?)"/g)) {
      if (!texts.has(key)) faults.push(`${path} names the key ${key}, which no en.txt has.`);
      unused.delete(key);
    }
  }
  faults.push(...[...unused].map((key) => `No markup names the key ${key}.`));
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return Object.fromEntries(texts);
}
