// `console.log` and its kin, and the `process.stdout.write` of Node.js.
import { hasJustChanged } from "../running/board";
import { noteWrite } from "../running/capture";
import { addCycleWithoutBoard } from "../running/cycles";
import { checkPrints } from "../running/limits";
import { addPrint, addText } from "../running/prints";
import { run } from "../running/state";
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

function print<Text>(add: (text: Text) => void, text: Text): void {
  if (!run.hasBoard) addCycleWithoutBoard();
  add(text);
  checkPrints();
  // A print just after a change to the matrix, by the same call, is shown with that change.
  if (hasJustChanged()) noteWrite();
}

const write = (text: unknown): void => print(addText, String(text));

function log(...values: unknown[]): void {
  // These cannot change, so their text can wait until it is shown.
  const isPlain = values.every((value) => typeof value === "number" || typeof value === "string");
  print(addPrint, isPlain ? () => format(values) : format(values));
}

/** A list of rows, one to a line. */
function table(rows: unknown): void {
  if (!Array.isArray(rows)) {
    log(rows);
    return;
  }
  const lines = rows.slice(0, MOST_TABLE_ROWS).flatMap((row) => preview(row, LONGEST));
  print(addPrint, lines.join("\n"));
}

export function replaceConsole(): void {
  for (const name of Object.keys(console)) Object.assign(console, { [name]: () => undefined });
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log, table });
  Object.assign(globalThis, { process: { stdout: { write } } });
}
