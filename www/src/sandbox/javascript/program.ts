// The program that has been read, and the way to its variables.
import type { NamedValue } from "../running/state";
import { stack } from "../running/state";
import { undeclaredVariables } from "./environment";
import type { Instrumented } from "./reading/instrument";
import type { Scopes, Variable } from "./reading/scopes";
import type { Source } from "./reading/source";
import { type Node, nameIn } from "./reading/tree";

/** Gives the value of a site's variable, by its number. It throws if the variable has no value yet. */
export type Reader = (number: number) => unknown;

/** It is set before the program starts. */
export const parsed = {} as Source & Instrumented & { scopes: Scopes };

const readNothing: Reader = () => undefined;

/** For each open call, by depth, the reader of its variables. */
export const readers: Reader[] = [readNothing];

export const topLevel = {
  /** Reads the variables that are declared at the top of the boxes. */
  read: readNothing,
};

/** Whether the text uses a word of the vocabulary, and has not given that name a meaning of its own. */
export const usesWord = (word: string): boolean => parsed.scopes.usesOuterName(word);

/** In a program with no use for L, X and Y, `l`, `x` and `y` are names like any other, which it must declare. */
export function isProvided(word: string): boolean {
  const isCalled = (node: Node): boolean => node.type === "CallExpression" && nameIn(node.callee) === word;
  return !/^[lxy]$/.test(word) || usesWord("matrice") || parsed.nodes.some(isCalled);
}

/** The variables that have a value by now. */
export function values(variables: Variable[], read: Reader): [Variable, unknown][] {
  return variables.flatMap((variable, number): [Variable, unknown][] => {
    try {
      return [[variable, read(number)]];
    } catch {
      return [];
    }
  });
}

/** The variables in scope in the open call at this depth. */
export const valuesAt = (depth: number): [Variable, unknown][] =>
  values(parsed.sites[stack.sites[depth]]?.variables ?? [], readers[depth]);

const MOST_FIELDS = 12;

/** An object of one of the program's classes is shown field by field. No getter is run. */
function withFields(variable: NamedValue): NamedValue[] {
  const { name, value, isParameter } = variable;
  const isObject = Object.prototype.toString.call(value) === "[object Object]";
  if (isParameter || !isObject) return name === "this" ? [] : [variable];
  const fields = Object.keys(value as object).slice(0, MOST_FIELDS);
  const fieldValue = (key: string): unknown => Object.getOwnPropertyDescriptor(value, key)?.value;
  if (name !== "this" && !fields.some((key) => Array.isArray(fieldValue(key)))) return [variable];
  return fields.map((key) => ({ name: `${name}.${key}`, value: fieldValue(key), isParameter }));
}

export function variablesAt(depth: number): NamedValue[] {
  const declared = valuesAt(depth).filter(([{ isCode }]) => !isCode);
  const variables = declared.map(([{ name, isParameter }, value]) => ({ name, value, isParameter }));
  if (depth > 0) return variables.flatMap(withFields);
  const undeclared = undeclaredVariables().map(([name, value]) => ({ name, value, isParameter: false }));
  const isShown = ({ name, value }: NamedValue): boolean =>
    typeof value !== "function" && !(name === "mosse" && Array.isArray(value));
  return [...variables, ...undeclared].filter(isShown).flatMap(withFields);
}
