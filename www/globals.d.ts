// What build.sh puts around wasm-bindgen's glue, in pkg/percorsi.js.

/** The module, gzipped, in base64. */
declare const PERCORSI_WASM: string;
/** Makes the global `percorsi`. */
declare function percorsiGlue(): typeof percorsi;
