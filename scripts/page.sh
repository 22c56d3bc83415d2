# shellcheck shell=bash
# Builds the page, in its two forms, and opens it.

# The single file must stay small enough to mail.
MAX_BYTES=600000

build_page() {
  need_rust
  need_wasm_bindgen
  say "Compiling to WebAssembly"
  local built="${CARGO_TARGET_DIR:-target}"
  # Panic messages hold source paths, which should not name the builder's folders.
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$HOME=~" cargo build -q --release --lib --target "$TARGET"
  wasm-bindgen "$built/$TARGET/release/percorsi.wasm" --out-dir "$built/bindings" \
    --target no-modules --no-modules-global percorsi --remove-name-section --remove-producers-section
  mkdir -p www/pkg dist
  write_module "$built/bindings" >www/pkg/percorsi.js
  cp "$built/bindings/percorsi.d.ts" www/pkg/
  write_single_file >dist/percorsi.html
  local bytes
  bytes=$(($(wc -c <dist/percorsi.html)))
  say "Built www/pkg and dist/percorsi.html ($bytes bytes)"
  if [ "$bytes" -ge "$MAX_BYTES" ]; then
    echo "dist/percorsi.html must stay under $MAX_BYTES bytes." >&2
    exit 1
  fi
}

# A page opened from a file can fetch nothing, so the wasm travels inside a classic script.
# The glue sits in a function, whose text also starts workers.
write_module() {
  echo 'function percorsiGlue() {'
  cat "$1/percorsi.js"
  printf '\nreturn percorsi;\n}\nvar percorsi = percorsiGlue();\nvar PERCORSI_WASM = "'
  gzip -9 -n <"$1/percorsi_bg.wasm" | base64 | tr -d '\n'
  echo '";'
}

# index.html, with each style sheet and script in the place of the line that names it.
write_single_file() {
  local line style='^<link rel="stylesheet" href="(.*)">$' script='^<script src="(.*)"></script>$'
  while IFS= read -r line; do
    if [[ $line =~ $style ]]; then
      echo '<style>' && cat "www/${BASH_REMATCH[1]}" && echo '</style>'
    elif [[ $line =~ $script ]]; then
      echo '<script>' && cat "www/${BASH_REMATCH[1]}" && echo '</script>'
    else
      printf '%s\n' "$line"
    fi
  done <www/index.html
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
