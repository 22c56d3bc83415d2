// `cout` and `printf`.
import { printText } from "../../running/output";
import type { IntegerType } from "../types";
import { formatReal } from "./decimals";
import { checkLength } from "./memory";
import type { Integer } from "./numbers";
import { fromBytes } from "./texts";

/** What the manipulators have set. The width holds for one value, and the rest until it is set again. */
export const format = {
  width: 0,
  fill: " ",
  isLeft: false,
  precision: 6,
  style: "g" as "f" | "e" | "g",
  radix: 10,
  isBoolAlpha: false,
  showsPoint: false,
};

/** What the statement that is running has printed so far. It is shown as one print. */
let pending = "";

export function flush(): true {
  const bytes = pending;
  pending = "";
  if (bytes !== "") printText(/[\x80-\xff]/.test(bytes) ? fromBytes(bytes, true) : bytes);
  return true;
}

/** Prints a text as it is. */
export function put(text: string): number {
  pending += text;
  return text.length;
}

function pad(text: string, width: number, fill: string, isLeft: boolean): string {
  if (width <= text.length) return text;
  return isLeft ? text.padEnd(checkLength(width), fill) : text.padStart(checkLength(width), fill);
}

export function putText(text: string): void {
  put(pad(text, format.width, format.fill, format.isLeft));
  format.width = 0;
}

export function putInteger(value: Integer, { bits }: IntegerType): void {
  putText(format.radix === 10 ? String(value) : BigInt.asUintN(bits, BigInt(value)).toString(format.radix));
}

export const putBool = (value: boolean): void => putText(String(format.isBoolAlpha ? value : Number(value)));

export function putReal(value: number): void {
  putText(formatReal(value, format.style, format.precision, format.showsPoint));
}

function convert(value: unknown, flags: string, precision: number | undefined, letter: string): string {
  if (letter === "c" || letter === "s") return String(value).slice(0, letter === "s" ? precision : 1);
  const style = letter.toLowerCase();
  let text: string;
  if (style === "f" || style === "e" || style === "g")
    text = formatReal(value as number, style, precision, flags.includes("#"));
  else {
    const digits = (value as number).toString({ x: 16, o: 8 }[style] ?? 10);
    text = digits.replace(/\w+/, (size) => pad(size, precision ?? 1, "0", false));
    if (flags.includes("#") && value !== 0) text = ({ x: "0x", o: "0" }[style] ?? "") + text;
  }
  const mayHavePlus = !text.startsWith("-") && !/[uxo]/.test(style);
  const sign = ["+", " "].find((flag) => mayHavePlus && flags.includes(flag)) ?? "";
  return sign + (letter === style ? text : text.toUpperCase());
}

/** One conversion of `printf`, such as `%-5.2f`. A negative width aligns to the left. */
export function formatField(width: number, precision: number, value: unknown, flags: string, letter: string): string {
  const text = convert(value, flags, precision < 0 ? undefined : precision, letter);
  const isLeft = width < 0 || flags.includes("-");
  // The precision of a whole number says how many zeros it has, and the flag does not.
  const hasZeros = flags.includes("0") && !isLeft && (precision < 0 || /[feg]/i.test(letter));
  if (!hasZeros) return pad(text, Math.abs(width), " ", isLeft);
  const [sign] = /^[-+ ]?(0x)?/i.exec(text) ?? [""];
  return sign + pad(text.slice(sign.length), width - sign.length, "0", false);
}
