// Measures the shipped page in Chromium, beside the last release and its peers. Answers that disagree stop it.
// Usage: run.mjs [--list] [--no-peers] [FILTER]. The filter is a pattern, matched against each row's name.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { startBrowser } from "./measure.mjs";
import { ROWS } from "./rows.mjs";

const { values, positionals } = parseArgs({
  options: { list: { type: "boolean" }, "no-peers": { type: "boolean" } },
  allowPositionals: true,
});
const filter = new RegExp(positionals[0] ?? "", "i");
const rows = ROWS.filter(({ name, isSlowPeer }) => filter.test(name) && !(isSlowPeer && values["no-peers"]));
if (rows.length === 0) throw new Error(`No row matches ${filter}.`);

if (values.list) {
  for (const { name } of rows) console.log(name);
} else {
  const browser = await startBrowser();
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  console.log("A speed above 1× is faster than the release. The range of the turns follows it.\n");
  console.log("| Work | This build | The release | Speed |\n|---|---|---|---|");
  for (const { name, measure } of rows) {
    const [ours, released = "", speed = ""] = await measure();
    console.log(`| ${name} | ${ours} | ${released} | ${speed} |`);
  }
  await browser.close();
}
