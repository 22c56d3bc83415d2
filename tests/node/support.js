// What the test files share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const reference = JSON.parse(readFileSync(new URL("../data/reference.json", import.meta.url)));

/** The options of a test that takes more than five seconds. `./build.sh check` leaves it to `./build.sh test`. */
export const LONG = { skip: process.env.PERCORSI_SKIP_LONG !== undefined && "long" };

/** `wanted` is a part of the text, or a pattern. */
export function assertSays(text, wanted) {
  if (typeof wanted === "string") assert.ok(text.includes(wanted), `«${wanted}» is not in «${text}»`);
  else assert.match(text, wanted);
}

/** Compares only the keys that `wanted` has. */
export function assertHas(object, wanted, message) {
  const found = Object.fromEntries(Object.keys(wanted).map((key) => [key, object[key]]));
  assert.deepEqual(found, wanted, message);
}
