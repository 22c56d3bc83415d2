# shellcheck shell=bash
# Builds the page, in its two forms, and opens it.

BUILT="${CARGO_TARGET_DIR:-target}"

# compile_module PROFILE FOLDER: leaves the wasm, its glue and its types in the folder.
compile_module() {
  need_rust
  need_wasm_bindgen
  # Panic messages hold source paths, which should not name the builder's folders.
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$HOME=~" cargo build -q --profile "$1" --lib --target "$TARGET"
  wasm-bindgen "$BUILT/$TARGET/${1/dev/debug}/percorsi.wasm" --out-dir "$2" \
    --target no-modules --no-modules-global percorsi --remove-name-section --remove-producers-section
}

build_page() {
  need_node
  say "Compiling to WebAssembly"
  compile_module release "$BUILT/bindings"
  esbuild scripts/bundle/index.ts --bundle --platform=node --format=esm --packages=external --log-level=warning |
    node --input-type=module - "$BUILT/bindings"
  tsc -p www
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
