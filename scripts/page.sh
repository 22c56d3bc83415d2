# shellcheck shell=bash
# Builds the page, in its two forms, and opens it.

BUILT="${CARGO_TARGET_DIR:-target}"

# build_from WASM FOLDER [--scripts-only]: makes the module's glue and types in the folder, and bundles the scripts.
build_from() {
  need_wasm_bindgen
  need_node
  wasm-bindgen "$1" --out-dir "$2" \
    --target no-modules --no-modules-global percorsi --remove-name-section --remove-producers-section
  esbuild scripts/bundle/index.ts --bundle --platform=node --format=esm --packages=external --log-level=warning |
    node --input-type=module - "${@:2}"
  tsc -p www --incremental --tsBuildInfoFile "$BUILT/www.tsbuildinfo"
}

build_page() {
  need_rust
  say "Compiling to WebAssembly"
  # Panic messages hold source paths, which should not name the builder's folders.
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$HOME=~" cargo build -q --release --lib --target "$TARGET"
  build_from "$BUILT/$TARGET/release/percorsi.wasm" "$BUILT/bindings"
}

open_page() {
  local page="$PWD/www/index.html"
  if [ "$(uname)" = Darwin ] && open "$page"; then
    say "Opened $page"
  elif [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && has xdg-open; then
    say "Opening $page"
    xdg-open "$page" >/dev/null 2>&1 &
  else
    say "Open this address in a browser: file://${page// /%20}"
  fi
}
