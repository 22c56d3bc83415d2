# shellcheck shell=bash
# Every check, quickest first.

run_checks() {
  build_page
  need_rust_linters
  need_shellcheck
  need_actionlint
  need_browsers
  need_listing_languages
  has git || from_system git git || give_up git "$(system_hint git git)"

  say "Formatting and lints"
  cargo fmt --check
  cargo clippy -q --all-targets -- -D warnings
  cargo clippy -q --lib --test web --target "$TARGET" -- -D warnings
  shellcheck -x build.sh .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  biome ci --error-on-warnings --colors=off
  tsc -p scripts

  say "Native tests"
  cargo test

  say "The README's example, from outside the checkout"
  test_consumers

  say "Exports and panels, in a browser"
  test_wasm

  say "The real page, in Chromium and Firefox"
  (cd tests/e2e && playwright test)
  say "Every check passed"
}

test_wasm() {
  local settings="${CARGO_TARGET_DIR:-target}/webdriver.json"
  node -p 'JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROMIUM, args: require("./tests/e2e/flags.cjs") } })' \
    >"$settings"
  WASM_BINDGEN_TEST_WEBDRIVER_JSON="$settings" WASM_BINDGEN_TEST_TIMEOUT=180 \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner cargo test --target "$TARGET" --test web
}
