// Python's errors, with their name, their message and their line.
import { isStackOverflow, lineOfRecursion } from "../running/ordinary";
import { currentLine, run } from "../running/state";
import { brython, className, isInstance, type PythonError } from "./brython";
import { parsed } from "./instrument";

const LONGEST_MESSAGE = 200;

/** The latest index that was outside its list, and the step at which it was. */
let outside: { step: number; detail: percorsi.Cause } | undefined;

/** The latest error, as it was when it was raised. A `finally` may have run other lines since. */
let latest: { error: unknown; sourceLine?: percorsi.SourceLine; detail?: percorsi.Cause } | undefined;

export function noteOutside(subscript: number, index: number, length: number): void {
  const outOfRange = { name: parsed.subscripts[subscript].text, index: String(index), first: 0, length };
  outside = { step: run.step, detail: { outOfRange } };
}

/** Whether Python has raised it. Any other error is one of Brython's own. */
export const isPythonError = (error: unknown): boolean => isInstance(error, "BaseException");

export function noteError(error: unknown): void {
  if (!isStackOverflow(error) && !isPythonError(error)) throw error;
  if (latest?.error === error) return;
  latest = { error, sourceLine: currentLine(), detail: outside?.step === run.step ? outside.detail : undefined };
}

/** Only a text that Python has given is used, since asking the error for one might run the program's code. */
function messageOf(error: PythonError): string {
  const [first] = error.args ?? [];
  const message = typeof error.msg === "string" ? error.msg : first;
  if (typeof message !== "string" && typeof message !== "number") return "";
  // Brython adds to a missing module a warning about its own way of loading files.
  return String(message)
    .replace(/ \(warning: cannot import.*/, "")
    .slice(0, LONGEST_MESSAGE);
}

export function causeOf(error: unknown, detail?: percorsi.Cause): percorsi.Cause {
  return { python: { name: className(error), message: messageOf(error as PythonError), detail } };
}

export function faultOf(error: unknown): percorsi.Fault {
  if (isStackOverflow(error) || (isPythonError(error) && isInstance(error, "RecursionError"))) {
    const python = { name: "RecursionError", message: "", detail: "recursion" } as const;
    return { cause: { python }, sourceLine: lineOfRecursion() };
  }
  const { sourceLine, detail } =
    latest && latest.error === error ? latest : { sourceLine: currentLine(), detail: undefined };
  if (!isPythonError(error)) return { cause: "interpreter", sourceLine };
  if (isInstance(error, "EOFError")) return { cause: "needsInput", sourceLine };
  return { cause: causeOf(brython.exception(error), isInstance(error, "IndexError") ? detail : undefined), sourceLine };
}
