// The cause of an error that the browser has raised. Chromium, Firefox and Safari each have their own words for one,
// and none of those words is shown.
import type { Node } from "../reading/tree";
import { given, here, placeOf, run, stack } from "../running/state";
import { hiddenWord } from "./diagnose";
import { usedTooEarly } from "./suspects";

const TIMERS = /^(setTimeout|setInterval|requestAnimationFrame|queueMicrotask|sleep|delay)$/;

const statement = (): Node | undefined => given.program.sites[stack.sites[run.top]]?.node;

const KINDS: [RegExp, (quoted: string) => percorsi.Cause][] = [
  [
    /^(\S+) is not defined|find variable: (\S+)|undeclared variable (\S+)/,
    (name) => (TIMERS.test(name) ? "async" : { unknownName: name }),
  ],
  [/['`](\S+)' before initialization/, (tooEarly) => ({ tooEarly })],
  [
    // Safari does not say which.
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
    // Where the stack ran out is chance. The call that keeps being made is not.
    const calling = stack.sites.slice(Math.max(0, run.top - 12), run.top);
    return { cause: "recursion", sourceLine: placeOf(Math.min(...calling)) };
  }
  for (const [pattern, causeOf] of KINDS) {
    const found = pattern.exec(message);
    if (!found) continue;
    const quoted = found.slice(1).find(Boolean) ?? "";
    const cause = causeOf(quoted);
    const isCall = typeof cause === "object" && ("notAFunction" in cause || "tooEarly" in cause);
    const hidden = isCall ? hiddenWord(quoted, statement()) : undefined;
    return hidden ?? { cause, sourceLine: here() };
  }
  return { cause: { other: name }, sourceLine: here() };
}
