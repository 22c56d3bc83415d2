# shellcheck shell=bash
# The checks: those that need no browser, the browser tests, and all of them together.

run_lints() {
  need_rust
  need_rust_linters
  need_node
  need_shellcheck
  need_actionlint
  say "Formatting and lints"
  cargo fmt --check
  biome ci --error-on-warnings --colors=off
  shellcheck -x build.sh .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  cargo clippy -q --all-targets -- -D warnings
  cargo clippy -q --lib --test web --target "$TARGET" -- -D warnings
  tsc -p scripts
}

run_native_tests() {
  need_listing_languages
  say "Native tests"
  cargo test -q
}

run_quick_checks() {
  run_lints
  say "Types"
  compile_module dev "$BUILT/quick"
  mkdir -p www/pkg
  cp "$BUILT/quick/percorsi.d.ts" www/pkg
  tsc -p www
  run_native_tests
  say "Every check that needs no browser passed"
}

# run_page_tests [FILTER [PLAYWRIGHT_OPTION...]]: the filter is a pattern, matched against each test's file and title.
run_page_tests() {
  local filter="${1:-.}"
  [ $# = 0 ] || shift
  need_browsers
  say "The real page, in Chromium and Firefox"
  (cd tests/e2e && playwright test --grep "$filter" "$@")
}

run_all_checks() {
  build_page
  need_browsers
  run_lints
  run_native_tests

  say "The README's example, from outside the checkout"
  test_consumers

  say "Exports and panels, in a browser"
  test_wasm

  run_page_tests .
  say "Every check passed"
}

test_wasm() {
  local settings="${CARGO_TARGET_DIR:-target}/webdriver.json"
  node -p 'JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROMIUM, args: require("./tests/e2e/flags.cjs") } })' \
    >"$settings"
  WASM_BINDGEN_TEST_WEBDRIVER_JSON="$settings" WASM_BINDGEN_TEST_TIMEOUT=180 \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner cargo test --target "$TARGET" --test web
}
