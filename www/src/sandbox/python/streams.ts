// Connects Python's `print`, `input` and `sys` to the page.
import { fail } from "../running/ending";
import { hasInput, readLine } from "../running/input";
import { printText } from "../running/output";
import { currentLine } from "../running/state";
import { brython, runModule } from "./brython";
import { parsed } from "./instrument";
import source from "./streams.py";

/** What the `print` that is running has written so far. It is shown as one print. */
let pending: string | undefined;

function put(text: unknown): unknown {
  if (pending === undefined) printText(String(text));
  else pending += text;
  return brython.builtins.None;
}

/** The compiler's warnings are not the program's prints. */
export function withoutPrints<Result>(work: () => Result): Result {
  pending = "";
  try {
    return work();
  } finally {
    pending = undefined;
  }
}

/** A line that is only `input(…)` keeps a window open, and needs no answer. */
const isPause = (): boolean => parsed.pauses.includes(currentLine()?.line ?? 0);

function readPythonLine(): unknown {
  if (!hasInput() && !isPause()) fail("needsInput");
  const line = readLine();
  return line === undefined ? brython.builtins.None : brython.String(line);
}

function gatherEachPrint(): void {
  const { print } = brython.builtins;
  const gathering = (...values: unknown[]): unknown => {
    if (pending !== undefined) return print(...values);
    pending = "";
    try {
      return print(...values);
    } finally {
      const text = pending;
      pending = undefined;
      put(text);
    }
  };
  brython.builtins.print = Object.assign(gathering, print);
}

export function connectStreams(): void {
  const builtIn = (work: (text: unknown) => unknown): unknown =>
    Object.assign(work, { ob_type: brython.builtin_function_or_method });
  brython.url2name["streams.py"] = "streams";
  const code = brython.py2js({ src: source, filename: "streams.py" }, "streams").to_js();
  runModule("streams", code, { put: builtIn(put), read_line: builtIn(readPythonLine), is_pause: builtIn(isPause) });
  gatherEachPrint();
}
