// What the build provides.

/** The module, gzipped, in base64. */
declare const PERCORSI_WASM: string;
/** Makes the global `percorsi`. */
declare function percorsiGlue(): typeof percorsi;
/** The English of every `data-t` and `data-t-label`, gathered from the `en.txt` files. */
declare const ENGLISH: Record<string, string>;
/** Set by browser-check.ts. */
declare var browserIsTooOld: boolean;

declare module "*.html" {
  const markup: string;
  export default markup;
}
/** A worker's script, bundled on its own, as text. */
declare module "*?text" {
  const source: string;
  export default source;
}
/** A script that is seldom needed, bundled on its own, for `unpack`. What it exports is in the variable `packed`. */
declare module "*?packed" {
  const packed: string;
  export default packed;
}
