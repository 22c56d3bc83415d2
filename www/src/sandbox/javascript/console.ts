// `console.log` and its kin, and the `process.stdout.write` of Node.js.
import { printLine, printText } from "../running/output";
import { preview } from "./preview";

/** The most characters of one value: enough for the largest board. */
const LONGEST = 4000;

const MOST_TABLE_ROWS = 100;

function format(all: unknown[]): string {
  if (all.length === 0) return "";
  const [first, ...values] = all;
  const show = (value: unknown): string => (typeof value === "string" ? value : preview(value, LONGEST));
  const fill = (mark: string): string => (values.length === 0 ? mark : show(values.shift()));
  const head = typeof first === "string" ? first.replace(/%[sdifoO]/g, fill) : show(first);
  return [head, ...values.map(show)].join(" ");
}

const write = (text: unknown): void => printText(String(text));

function log(...values: unknown[]): void {
  // These cannot change, so their text can wait until it is shown.
  const isPlain = values.every((value) => typeof value === "number" || typeof value === "string");
  printLine(isPlain ? () => format(values) : format(values));
}

/** A list of rows, one to a line. */
function table(rows: unknown): void {
  if (!Array.isArray(rows)) {
    log(rows);
    return;
  }
  const lines = rows.slice(0, MOST_TABLE_ROWS).flatMap((row) => preview(row, LONGEST));
  printLine(lines.join("\n"));
}

export function replaceConsole(): void {
  for (const name of Object.keys(console)) Object.assign(console, { [name]: () => undefined });
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log, table });
  Object.assign(globalThis, { process: { stdout: { write } } });
}
