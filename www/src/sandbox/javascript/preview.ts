// A value as short text. No code of the program's is run for it, since that would change the run.

/** Values that are nested deeper than this are left out. */
const DEEPEST = 3;

/** The text has at most `width` characters. */
export function preview(value: unknown, width: number): string {
  const text = describe(value, width, 0);
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

function describe(value: unknown, width: number, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, width));
  if (typeof value === "function") return value.name || "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof RegExp || value instanceof Date) return String(value);

  const list = <Item>(items: Iterable<Item>, show: (item: Item, width: number) => string): string => {
    let text = "";
    for (const item of items) {
      if (text.length > width || depth === DEEPEST) return `${text}…`;
      text += (text && ", ") + show(item, width - text.length);
    }
    return text;
  };
  const inner = (item: unknown, width: number): string => describe(item, width, depth + 1);
  if (Array.isArray(value)) return `[${list(Array.prototype.values.call(value), inner)}]`;
  if (ArrayBuffer.isView(value) && Symbol.iterator in value) return `[${list(value as Int32Array, inner)}]`;
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (value instanceof Map)
    return `Map {${list(value, ([key, item], width) => `${inner(key, width)}: ${inner(item, width)}`)}}`;
  const property = (key: string, width: number): string => {
    const found = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${found?.get ? "…" : inner(found?.value, width)}`;
  };
  return `{${list(Object.keys(value), property)}}`;
}
