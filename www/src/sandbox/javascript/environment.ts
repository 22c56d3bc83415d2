// The global scope of a program in JavaScript, where it may add names of its own.
import { makeRepeatable, removeGlobals } from "../running/environment";

const scope = globalThis;
let builtInNames = new Set<string>();

/** The variables that the program has made by giving a value to a name that it never declared. */
export const undeclaredVariables = (): [name: string, value: unknown][] =>
  Object.keys(scope)
    .filter((name) => !builtInNames.has(name))
    .map((name) => [name, Object.getOwnPropertyDescriptor(scope, name)?.value]);

/** Prepares the global scope, just before the program starts. */
export function isolate(): void {
  removeGlobals();
  makeRepeatable();
  builtInNames = new Set(Object.keys(scope));
}
