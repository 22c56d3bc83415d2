// What the build provides.

/** The module, gzipped, in base64. */
declare const PERCORSI_WASM: string;
/** Makes the global `percorsi`. */
declare function percorsiGlue(): typeof percorsi;
/** The English of every `data-t` and `data-t-label`, gathered from the `en.txt` files. */
declare const ENGLISH: Record<string, string>;
/** Set by browser-check.ts. */
declare var browserIsTooOld: boolean;

/** The options of tree-sitter, whose own types name this one and do not define it. */
type EmscriptenModule = { instantiateWasm: unknown };

declare module "*.html" {
  const markup: string;
  export default markup;
}
/** A worker's script, bundled on its own, as text. */
declare module "*?text" {
  const source: string;
  export default source;
}
declare module "*.py" {
  const source: string;
  export default source;
}
/** A script or a module that is seldom needed, for `unpack`. What a script exports is in the variable `packed`. */
declare module "*?packed" {
  const packed: string;
  export default packed;
}
