// The cause of an error that the browser has raised. Chromium, Firefox and Safari each have their own words for one,
// and none of those words is shown.
import type { Node } from "../reading/tree";
import { currentLine, input, lineOfSite, run, stack } from "../running/state";
import { hiddenWord } from "./diagnose";
import { usedTooEarly } from "./patterns";

const TIMERS = /^(setTimeout|setInterval|requestAnimationFrame|queueMicrotask|sleep|delay)$/;

const statement = (): Node | undefined => input.program.sites[stack.sites[run.depth]]?.node;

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
  [/^\S*?([\w$]+) is not a function(?! or)/, (notAFunction) => ({ notAFunction })],
  [/undefined|null|not iterable|is not a function/, () => "undefined"],
];

export function faultOf(error: unknown): percorsi.Fault {
  const { name, message } = error instanceof Error ? error : { name: "Error", message: "" };
  if (/call stack|too much recursion/.test(message)) {
    // The line on which the stack overflows varies, so the line shown is the first among the innermost open calls.
    const calling = stack.sites.slice(Math.max(0, run.depth - 12), run.depth);
    return { cause: "recursion", sourceLine: lineOfSite(Math.min(...calling)) };
  }
  for (const [pattern, causeOf] of KINDS) {
    const found = pattern.exec(message);
    if (!found) continue;
    const quoted = found.slice(1).find(Boolean) ?? "";
    const cause = causeOf(quoted);
    const isCall = typeof cause === "object" && ("notAFunction" in cause || "tooEarly" in cause);
    const hidden = isCall ? hiddenWord(quoted, statement()) : undefined;
    return hidden ?? { cause, sourceLine: currentLine() };
  }
  return { cause: { other: name }, sourceLine: currentLine() };
}
