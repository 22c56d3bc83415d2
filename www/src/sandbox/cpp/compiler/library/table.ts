// How the library's functions and methods are listed.
import { type Type, VOID } from "../../types";
import type { Value } from "../context";

/** Compiles a call. It gives nothing if the function cannot take these values. */
export type LibraryFunction = (...values: Value[]) => Value | undefined;

/** The names end in the numbers of values that each takes, as in `"sort 2 3"`. With `+`, it takes any more. */
export type Library = Record<string, LibraryFunction>;

const entriesFor = (libraries: Library[], name: string): [string, LibraryFunction][] =>
  libraries.flatMap((library) => Object.entries(library)).filter(([key]) => key.split(" ")[0] === name);

export const hasFunction = (libraries: Library[], name: string): boolean => entriesFor(libraries, name).length > 0;

/** Compiles a call by the first form that takes the values. */
export function callLibrary(libraries: Library[], name: string, values: Value[]): Value | undefined {
  for (const [key, call] of entriesFor(libraries, name)) {
    const counts = key.split(" ").slice(1);
    const takesMore = counts.includes("+") && values.length > Number(counts[0]);
    const compiled = takesMore || counts.includes(String(values.length)) ? call(...values) : undefined;
    if (compiled) return compiled;
  }
  return undefined;
}

export const result = (type: Type, code: string): Value => ({ type, code });

export const action = (code: string): Value => ({ type: VOID, code });
