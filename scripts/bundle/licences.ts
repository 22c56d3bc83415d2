// The licence notices of the crates, the scripts and the fonts that are built into the page.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

type Crate = { name: string; version: string; license: string; authors: string[]; manifest_path: string };

type Lock = { packages: Record<string, { dev?: boolean }> };

const TARGET = "wasm32-unknown-unknown";

/** The grammar of C++ depends on these to build itself for Node.js. */
const NOT_SHIPPED = ["node-addon-api", "node-gyp-build"];

const cargo = (command: string): string =>
  execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

/** Each is taken under the MIT licence, where it offers a choice. A few carry no file, only their licence's name. */
function notice({ license, authors, manifest_path }: Crate): string {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  return file ? readFileSync(join(folder, file), "utf8").trim() : `Licence: ${license}. By ${authors.join(", ")}.`;
}

export function licences(): string {
  const linked = cargo(`tree -q --edges normal,no-proc-macro --prefix none --target ${TARGET}`).split("\n");
  const crates: Crate[] = JSON.parse(cargo(`metadata -q --format-version 1 --filter-platform ${TARGET}`)).packages;
  const namesByNotice = new Map<string, string[]>();
  for (const crate of crates.filter(({ name, version }) =>
    linked.some((line) => line.startsWith(`${name} v${version}`)),
  )) {
    const text = notice(crate);
    namesByNotice.set(text, [...(namesByNotice.get(text) ?? []), crate.name]);
  }
  const { packages }: Lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
  for (const [folder] of Object.entries(packages).filter(([folder, { dev }]) => folder && !dev)) {
    const name = folder.replace(/.*node_modules\//, "");
    if (NOT_SHIPPED.includes(name)) continue;
    // Brython's package has no such file.
    const text = readFileSync(
      name === "brython" ? "scripts/bundle/brython-licence.txt" : `${folder}/LICENSE`,
      "utf8",
    ).trim();
    namesByNotice.set(text, [...(namesByNotice.get(text) ?? []), name]);
  }
  return [...namesByNotice].map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}\n`).join("\n");
}
