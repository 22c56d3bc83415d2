// The values of a C++ program, as the page shows them.
import { type NamedValue, stack } from "../running/state";
import { type Frame, state, type Variable } from "./compiler/context";
import { readers } from "./runtime/calls";
import { formatReal } from "./runtime/decimals";
import { arrayIn, indexIn, NULL, Offset, type Pointer } from "./runtime/memory";
import { fromBytes } from "./runtime/texts";
import { isAggregate, type RecordType, type Type } from "./types";

/** Values that are nested deeper than this are left out. */
const DEEPEST = 3;

const MOST_FIELDS = 12;

const quoted = (bytes: string): string => JSON.stringify(fromBytes(bytes)).slice(1, -1).replaceAll("\\u0000", "\\0");

const target = (pointer: Pointer): unknown => arrayIn(pointer)[indexIn(pointer)];

function describe(value: unknown, width: number, depth: number): string {
  if (value === undefined) return "?";
  if (value === NULL) return "nullptr";
  if (typeof value === "string") return `'${quoted(value)}'`;
  if (typeof value === "number" && !Number.isInteger(value)) return formatReal(value, "g");
  if (typeof value === "function") return "(…)";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === DEEPEST) return "…";
  if (value instanceof Offset) return `→ ${describe(target(value), width, depth + 1)}`;
  if (Array.isArray(value) && typeof value[0] === "string") {
    return `"${quoted(value.slice(0, width).join("").split("\0")[0])}"`;
  }
  let text = "";
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (text.length > width) break;
    text += (text && ", ") + describe(item, width - text.length, depth + 1);
  }
  return `{${text}}`;
}

export function preview(value: unknown, width: number): string {
  const text = describe(value, width, 0);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

function fieldsOf(record: unknown, { fields }: RecordType, prefix: string): NamedValue[] {
  const values = record as Record<string, unknown>;
  return fields
    .slice(0, MOST_FIELDS)
    .map(({ name }) => ({ name: prefix + name, value: values[name], isParameter: false }));
}

const hasArrays = (type: Type): type is RecordType =>
  type.kind === "record" && type.fields.some((field) => isAggregate(field.type) && field.type.name !== "string");

/** An object that holds arrays is shown field by field. A pointer to one value is shown as an arrow. */
function shown({ name, type, isIndirect, isParameter }: Variable, kept: unknown): NamedValue[] {
  let value = isIndirect && kept ? target(kept as Pointer) : kept;
  if (hasArrays(type) && value && !isParameter) return fieldsOf(value, type, `${name}.`);
  if (type.kind === "pointer" && Array.isArray(value) && value.length === 1) value = new Offset(value, 0);
  return type.kind === "function" && !isParameter ? [] : [{ name, value, isParameter }];
}

export function variablesAt(depth: number): NamedValue[] {
  const site = state.sites[stack.sites[depth]];
  const frame: Frame | undefined = depth === 0 ? state.globals : site?.frame;
  const values = readers[depth]?.() ?? [];
  if (!frame) return [];
  const valueFor = (variable: Variable): unknown => values[frame.variables.indexOf(variable)];
  // A global or a static variable is there once its declaration has run.
  const variables = depth === 0 ? frame.variables.filter((one) => valueFor(one) !== undefined) : site.variables;
  const members = frame.owner && frame.self ? fieldsOf(values.at(-1), frame.owner, "") : [];
  return [...variables.flatMap((variable) => shown(variable, valueFor(variable))), ...members];
}
