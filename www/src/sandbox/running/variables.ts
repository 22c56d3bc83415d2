// Variables as the page shows them: a short text, and for an array its elements.
import { input, lastWritten, type NamedValue, stack } from "./state";

/** A larger array is only written as a text, and so is any array past this number. */
const MOST_ROWS = 21;
const MOST_COLUMNS = 40;
const MOST_ARRAYS = 12;

/** The most characters for an element of an array, and for the value of a call's variable. */
const ELEMENT_WIDTH = 8;
export const LOCAL_WIDTH = 40;

type Row = ArrayLike<unknown>;

const isScalar = (item: unknown): boolean => Object(item) !== item || input.program.isScalar?.(item as object) === true;

function isRow(value: unknown): value is Row {
  if (!Array.isArray(value) && !(ArrayBuffer.isView(value) && "length" in value)) return false;
  const row = value as Row;
  return row.length <= MOST_COLUMNS && Array.prototype.every.call(row, isScalar);
}

/** Each row with its index. An array that counts from 1 may have no row 0. */
function rowsOf(value: unknown): [number, Row][] | undefined {
  if (isRow(value)) return value.length > 0 ? [[-1, value]] : undefined;
  if (!Array.isArray(value) || value.length > MOST_ROWS || !value.every(isRow)) return undefined;
  return value.flatMap((row, index): [number, Row][] => [[index, row]]);
}

function tableOf(value: unknown): percorsi.Table | undefined {
  const rows = rowsOf(value);
  if (!rows) return undefined;
  const text = (item: unknown): string => (item === undefined ? "" : input.program.preview(item, ELEMENT_WIDTH));
  const writtenRow = rows.findIndex(([, row]) => row === lastWritten.row);
  const { column } = lastWritten;
  const isMarked = writtenRow >= 0 && Number.isInteger(column) && Number(column) >= 0;
  return {
    rows: rows.map(([index, row]) => [index < 0 ? undefined : index, Array.from(row, text)]),
    written: isMarked ? [writtenRow, Number(column)] : undefined,
  };
}

/** An array that several variables hold is shown in full once. `drawn` has those that have been. */
export function describeVariables(variables: NamedValue[], width: number, drawn: Set<unknown>): percorsi.Variable[] {
  return variables.map(({ name, value, isParameter }) => {
    const table = drawn.has(value) || drawn.size >= MOST_ARRAYS ? undefined : tableOf(value);
    if (table) drawn.add(value);
    const isDrawn = drawn.has(value);
    return { name, isParameter, table, text: isDrawn ? "[…]" : input.program.preview(value, width) };
  });
}

export const nameAt = (depth: number): string => input.program.routines[stack.routines[depth]]?.name ?? "";

/** An open call with its arguments, such as `visita(1, 2, 4)`. */
export function callText(depth: number, width: number = LOCAL_WIDTH): string {
  const parameters = input.program.variablesAt(depth).filter(({ isParameter }) => isParameter);
  const text = ({ name, value }: NamedValue): string =>
    typeof value === "object" && value !== null ? name : input.program.preview(value, width);
  return `${nameAt(depth)}(${parameters.map(text).join(", ")})`;
}
