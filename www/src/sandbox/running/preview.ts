// A value as short text. No code of the program's is run for it, since that would change the run.

const DEEPEST = 3;

export function preview(value: unknown, room: number): string {
  const text = describe(value, room, 0);
  return text.length > room ? `${text.slice(0, room - 1)}…` : text;
}

function describe(value: unknown, room: number, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, room));
  if (typeof value === "function") return value.name || "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof RegExp || value instanceof Date) return String(value);

  const list = <Item>(items: Iterable<Item>, show: (item: Item, room: number) => string): string => {
    let text = "";
    for (const item of items) {
      if (text.length > room || depth === DEEPEST) return `${text}…`;
      text += (text && ", ") + show(item, room - text.length);
    }
    return text;
  };
  const inner = (item: unknown, room: number): string => describe(item, room, depth + 1);
  if (Array.isArray(value)) return `[${list(Array.prototype.values.call(value), inner)}]`;
  if (ArrayBuffer.isView(value) && Symbol.iterator in value) return `[${list(value as Int32Array, inner)}]`;
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (value instanceof Map)
    return `Map {${list(value, ([key, item], room) => `${inner(key, room)}: ${inner(item, room)}`)}}`;
  const property = (key: string, room: number): string => {
    const found = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${found?.get ? "…" : inner(found?.value, room)}`;
  };
  return `{${list(Object.keys(value), property)}}`;
}
