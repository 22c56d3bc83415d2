// The global scope that a program sees. It has only the language's own names, and its random numbers and its clock
// are the same in every worker of a run.
import { board, input, run } from "./state";

/** Everything else that a worker has, such as storage and the network, is removed. */
const KEPT_NAMES = new RegExp(
  "^(Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|RegExp|Math|JSON|Reflect|Proxy|Promise|Iterator|" +
    "(Weak)?(Map|Set)|\\w*Error|(Big)?(Int|Uint|Float)\\d+\\w*Array|ArrayBuffer|DataView|parse(Int|Float)|" +
    "is(NaN|Finite)|Infinity|NaN|undefined|globalThis|console|process|structuredClone|constructor)$",
);

/** The pace of the program's clock: about that of a school computer. */
const STEPS_IN_A_MILLISECOND = 20_000;

/** Mulberry32, a small generator that is good enough for shuffling moves. */
function seedRandom(): void {
  let state = input.setup.seed;
  Math.random = () => {
    // The generator is part of the program's state, so a loop that draws numbers never counts as repeating.
    board.hash = (board.hash + 1) | 0;
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function countTimeInSteps(): void {
  Date.now = () => {
    board.hash = (board.hash + 1) | 0;
    return input.setup.time + Math.floor(run.step / STEPS_IN_A_MILLISECOND);
  };
  globalThis.Date = new Proxy(Date, {
    construct: (date, values, kind) => Reflect.construct(date, values.length > 0 ? values : [date.now()], kind),
    apply: (date) => String(new date(date.now())),
  });
}

/** `alsoKept` names what the language's own implementation needs. */
export function removeGlobals(alsoKept: string[] = []): void {
  for (let layer: object = globalThis; layer !== Object.prototype; layer = Object.getPrototypeOf(layer)) {
    for (const name of Object.getOwnPropertyNames(layer)) {
      if (!KEPT_NAMES.test(name) && !alsoKept.includes(name)) Reflect.deleteProperty(layer, name);
    }
  }
}

/** Called just before the program starts. */
export function makeRepeatable(): void {
  seedRandom();
  countTimeInSteps();
}
