// The values of a Python program, as the page shows them. No code of the program's is run, since that would change the run.
import { type NamedValue, stack } from "../running/state";
import { brython, className, isInstance } from "./brython";
import { frames } from "./frames";
import { parsed } from "./instrument";

/** Values that are nested deeper than this are left out. */
const DEEPEST = 3;

const MOST_FIELDS = 12;

export const isScalar = (value: unknown): boolean => /^(int|float|bool|str|NoneType)$/.test(className(value));

const isCode = (value: unknown): boolean =>
  typeof value === "function" ||
  brython.is_type(value) ||
  /^(module|method|_lru_cache_wrapper|_\w*Alias)$/.test(className(value));

/** The attributes of an object. A list, a set or a dictionary has none. */
function attributesOf(value: unknown): [string, unknown][] {
  const dict = isScalar(value) || isCode(value) || Array.isArray(value) ? undefined : brython.get_dict(value);
  return dict ? [...brython.dict_key_values(dict)].map(([name, item]) => [String(name), item]) : [];
}

function describe(value: unknown, width: number, depth: number): string {
  if (isScalar(value)) return String(brython.builtins.repr(typeof value === "string" ? value.slice(0, width) : value));
  const name = className(value);
  if (name === "range") return String(brython.builtins.repr(value));
  const list = <Item>(items: Iterable<Item>, show: (item: Item, width: number) => string): string => {
    let text = "";
    for (const item of items) {
      if (text.length > width || depth === DEEPEST) return `${text}…`;
      text += (text && ", ") + show(item, width - text.length);
    }
    return text;
  };
  const inner = (item: unknown, width: number): string => describe(item, width, depth + 1);
  if (Array.isArray(value) && isInstance(value, "tuple"))
    return `(${list(value, inner)}${value.length === 1 ? "," : ""})`;
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  if (name === "set" || name === "frozenset") {
    const items = list(brython.make_js_iterator(value, brython.NULL), inner);
    return items === "" ? `${name}()` : `{${items}}`;
  }
  if (isInstance(value, "dict")) {
    return `{${list(brython.dict_key_values(value), ([key, item], width) => `${inner(key, width)}: ${inner(item, width)}`)}}`;
  }
  const attributes = name === "deque" ? [] : attributesOf(value);
  if (attributes.length === 0) return `<${name}>`;
  return `${name}(${list(attributes, ([key, item], width) => `${key}=${inner(item, width)}`)})`;
}

export function preview(value: unknown, width: number): string {
  const text = describe(value, width, 0);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

/** `self`, and an object that holds a list, are shown attribute by attribute. */
function withAttributes(variable: NamedValue): NamedValue[] {
  const { name, value, isParameter } = variable;
  const attributes = className(value) === "deque" ? [] : attributesOf(value).slice(0, MOST_FIELDS);
  const isOpened = name === "self" || (!isParameter && attributes.some(([, item]) => Array.isArray(item)));
  return isOpened
    ? attributes.map(([key, item]) => ({ name: `${name}.${key}`, value: item, isParameter: false }))
    : [variable];
}

export function variablesAt(depth: number): NamedValue[] {
  const parameters = depth === 0 ? [] : parsed.routines[stack.routines[depth]].parameters;
  const variables = Object.entries(frames[depth]?.[1] ?? {}).map(([name, value]) => ({
    name,
    value,
    isParameter: parameters.includes(name),
  }));
  const isShown = ({ name, value, isParameter }: NamedValue): boolean =>
    /^(?!__)[\p{L}_]/u.test(name) && value !== undefined && (isParameter || !isCode(value));
  return variables.filter(isShown).flatMap(withAttributes);
}
