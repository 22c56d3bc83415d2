// What the program has printed: the last lines, each cut short.
import { preview } from "./preview";

/** How many prints are kept, and the most characters in each. */
const KEPT = 100;
const LONGEST = 1000;

/** A ring buffer. Most prints are never shown, so one of only numbers and short strings is formatted on demand. */
const kept: (string | unknown[])[] = [];
let count = 0;

function format([first, ...values]: unknown[]): string {
  const show = (value: unknown): string => (typeof value === "string" ? value : preview(value, LONGEST));
  const fill = (mark: string): string => (values.length === 0 ? mark : show(values.shift()));
  const head = typeof first === "string" ? first.slice(0, LONGEST + 1).replace(/%[sdifoO]/g, fill) : show(first);
  const text = [head, ...values.map((value) => show(value).slice(0, LONGEST + 1))].join(" ");
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

export function print(values: unknown[]): void {
  const isPlain = values.every(
    (value) => typeof value === "number" || (typeof value === "string" && value.length < 99),
  );
  const slot = count % KEPT;
  count++;
  if (values.length === 0) kept[slot] = "";
  else kept[slot] = isPlain ? values : format(values);
}

/** A list of rows, one to a line, as `console.table` shows it. */
export function printTable(table: unknown): void {
  if (!Array.isArray(table)) {
    print([table]);
    return;
  }
  const rows = table.slice(0, KEPT).map((row) => preview(row, LONGEST));
  print([rows.join("\n")]);
}

export function printed(): Pick<percorsi.Snapshot, "prints" | "printCount"> {
  const prints: string[] = [];
  for (let number = Math.max(0, count - KEPT); number < count; number++) {
    const entry = kept[number % KEPT];
    const text = typeof entry === "string" ? entry : format(entry);
    kept[number % KEPT] = text;
    prints.push(text);
  }
  return { prints, printCount: count };
}
