// What the program has printed: the last lines, each cut short.
import { preview } from "./preview";

const [KEPT, LONGEST] = [100, 1000];

/** Most prints are never shown, so one that holds only numbers and strings becomes text when it is. */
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
  kept[count++ % KEPT] = values.length === 0 ? "" : isPlain ? values : format(values);
}

/** A list of rows, one to a line, as `console.table` shows it. */
export function printTable(table: unknown): void {
  if (!Array.isArray(table)) print([table]);
  else
    print([
      table
        .slice(0, KEPT)
        .map((row) => preview(row, LONGEST))
        .join("\n"),
    ]);
}

export function printed(): Pick<percorsi.Snapshot, "prints" | "printCount"> {
  const prints: string[] = [];
  for (let number = Math.max(0, count - KEPT); number < count; number++) {
    const one = kept[number % KEPT];
    kept[number % KEPT] = typeof one === "string" ? one : format(one);
    prints.push(kept[number % KEPT] as string);
  }
  return { prints, printCount: count };
}
