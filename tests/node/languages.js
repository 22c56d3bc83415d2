// What the tests of C++ and Python share.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { openFile, switchJudge, writeInput } from "../commands.js";
import { Page } from "./page.js";

const PANELS = ["console", "calls", "variables", "narration", "call-tree"];

/** The name's extension tells the language. */
export function pageWithFile(name, text, link = "") {
  const page = new Page(`${link}&view=lab`, PANELS);
  page.send(openFile(name, text));
  return page;
}

/** Runs a program with the judge off. */
export function runInPage(name, text, input = "") {
  const page = pageWithFile(name, text);
  page.send(switchJudge(false), writeInput(input));
  const summary = page.judge();
  return { summary, verdict: page.text("#verdict"), prints: page.text("#console") };
}

/** What a program prints under `python3`, `gcc` or `g++`. */
export function runOutside(name, text, input = "", options = []) {
  const folder = mkdtempSync(join(tmpdir(), "percorsi-"));
  const source = join(folder, `program${extname(name)}`);
  const run = (command, ...values) =>
    execFileSync(command, values, { input, encoding: "utf8", stdio: "pipe", env: { ...process.env, PYTHONUTF8: "1" } });
  try {
    writeFileSync(source, text);
    if (name.endsWith(".py")) return run("python3", source);
    const compiler = name.endsWith(".c") ? ["gcc"] : ["g++", "-std=c++17"];
    execFileSync(compiler[0], [...compiler.slice(1), "-w", ...options, source, "-o", join(folder, "program"), "-lm"]);
    return run(join(folder, "program"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
