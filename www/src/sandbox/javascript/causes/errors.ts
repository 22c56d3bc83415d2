// The cause of an error that the browser has raised. Chromium, Firefox and Safari each have their own words for one,
// and none of those words is shown.
import { isStackOverflow, lineOfRecursion } from "../../running/ordinary";
import { currentLine, run, stack } from "../../running/state";
import { parsed, valuesAt } from "../program";
import type { Node } from "../reading/tree";
import { hiddenWord, pitfall } from "./diagnose";
import { seen, usedTooEarly } from "./patterns";

const TIMERS = /^(setTimeout|setInterval|requestAnimationFrame|queueMicrotask|sleep|delay)$/;

const statement = (): Node | undefined => parsed.sites[stack.sites[run.depth]]?.node;

function isArray(name: string): boolean {
  const found = [...valuesAt(run.depth), ...valuesAt(0)].find(([variable]) => variable.name === name);
  return Array.isArray(found?.[1]);
}

const notAFunction = (name: string): percorsi.Cause => (isArray(name) ? { callsArray: name } : { notAFunction: name });

/** Only a trace watches the reads, so only there is an index known to be at fault. */
function missingValue(): percorsi.Cause {
  const { outside } = seen;
  if (outside?.step !== run.step) return "undefined";
  const { name, index, array } = outside;
  const first = array.findIndex((item) => item !== undefined);
  return { outOfRange: { name, index: String(index), first: Math.max(first, 0), length: array.length } };
}

/** Patterns for the browsers' messages, each with its cause. `quoted` is the name that the message mentions. */
const KINDS: [RegExp, (quoted: string) => percorsi.Cause][] = [
  [
    /^(\S+) is not defined|find variable: (\S+)|undeclared variable (\S+)/,
    (name) => (TIMERS.test(name) ? "async" : { unknownName: name }),
  ],
  [/['`](\S+)' before initialization/, (tooEarly) => ({ tooEarly })],
  [
    // Safari does not name the variable.
    /uninitialized variable/,
    () => {
      const node = statement();
      const tooEarly = node && usedTooEarly(node);
      return tooEarly ? { tooEarly } : "undefined";
    },
  ],
  [
    /left-hand side|assign to function call|Left side of|operator applied to value that is not a ref/i,
    () => "assignment",
  ],
  [/to constant variable|assignment to const|assign to readonly/i, () => "constant"],
  [/^\S*?([\w$]+) is not a function(?! or)/, notAFunction],
  // Chromium does not know whether the name was no function, or its result no list.
  [/^([\w$]+) is not a function or/, (name) => (isArray(name) ? { callsArray: name } : missingValue())],
  [/undefined|null|not iterable|is not a function/, missingValue],
  [/Invalid string length|string too long|Out of memory|allocation size overflow/i, () => ({ tooLarge: "" })],
];

export function faultOf(error: unknown): percorsi.Fault {
  const { name, message } = error instanceof Error ? error : { name: "Error", message: "" };
  if (isStackOverflow(error)) return { cause: "recursion", sourceLine: lineOfRecursion() };
  for (const [pattern, causeOf] of KINDS) {
    const found = pattern.exec(message);
    if (!found) continue;
    const quoted = found.slice(1).find(Boolean) ?? "";
    const cause = causeOf(quoted);
    const isCall = typeof cause === "object" && ("notAFunction" in cause || "tooEarly" in cause);
    const hidden = isCall ? hiddenWord(quoted, statement()) : undefined;
    const assignsInTest = cause === "assignment" ? pitfall() : undefined;
    return hidden ?? assignsInTest ?? { cause, sourceLine: currentLine() };
  }
  return { cause: { other: name }, sourceLine: currentLine() };
}
