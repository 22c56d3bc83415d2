# shellcheck shell=bash
# Builds the page, in its two forms, and opens it.

build_page() {
  need_rust
  need_wasm_bindgen
  need_node
  say "Compiling to WebAssembly"
  local built="${CARGO_TARGET_DIR:-target}"
  # Panic messages hold source paths, which should not name the builder's folders.
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$HOME=~" cargo build -q --release --lib --target "$TARGET"
  wasm-bindgen "$built/$TARGET/release/percorsi.wasm" --out-dir "$built/bindings" \
    --target no-modules --no-modules-global percorsi --remove-name-section --remove-producers-section
  esbuild scripts/bundle/index.ts --bundle --platform=node --format=esm --packages=external --log-level=warning |
    node --input-type=module - "$built/bindings"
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
