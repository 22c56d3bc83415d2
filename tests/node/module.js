// Loads the module in Node.js.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The last build's output, which is what the page ships. `./build.sh check` names a quicker build. */
const BUILD = resolve(
  fileURLToPath(new URL("../..", import.meta.url)),
  process.env.PERCORSI_BUILD ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/bindings`,
);

export const readBuilt = (name, encoding) => readFileSync(resolve(BUILD, name), encoding);

let compiled;

/** The module asks at each call whether it is in a `Window`. With no such class, each question would throw, which is slow. */
const NO_WINDOW = { Window: class {} };

/** Gives a new instance, with a session of its own. Without a `window` among its globals, it draws nothing. */
export function loadModule(globals = NO_WINDOW) {
  compiled ??= new WebAssembly.Module(readBuilt("percorsi_bg.wasm"));
  const glue = new Function(...Object.keys(globals), `${readBuilt("percorsi.js", "utf8")}; return percorsi;`);
  const percorsi = glue(...Object.values(globals));
  percorsi.initSync({ module: compiled });
  return percorsi;
}
