// All that a compiled program can call.
import * as calls from "./calls";
import * as containers from "./containers";
import * as decimals from "./decimals";
import * as input from "./input";
import * as memory from "./memory";
import * as numbers from "./numbers";
import * as output from "./output";
import * as texts from "./texts";
import * as values from "./values";

const RUNTIME = {
  ...calls,
  ...containers,
  ...decimals,
  ...input,
  ...memory,
  ...numbers,
  ...output,
  ...texts,
  ...values,
};

/** Runs compiled code. It finds in `constants` the values that cannot be written as code, such as types. */
export function execute(code: string, constants: unknown[]): unknown {
  return new Function("constants", `{ ${Object.keys(RUNTIME)} }`, code)(constants, RUNTIME);
}
