# shellcheck shell=bash
# The checks: those that need no browser, the tests in Chromium, and all of them together.

need_check_tools() {
  need_rust
  need_rust_linters
  need_wasm_bindgen
  need_node
  need_shellcheck
  need_actionlint
}

# side_by_side FIRST SECOND: runs two functions at once, and fails if either does. The first one's output comes last.
side_by_side() (
  log="$(mktemp)"
  trap 'cat "$log"; rm "$log"' EXIT
  # Nothing goes through this pipe. Unlike a background job, a part of a pipeline is stopped by Ctrl-C.
  { "$1" >"$log" 2>&1; } | "$2"
)

check_format() {
  say "Formatting, and the scripts' lints"
  cargo fmt --check
  biome ci --error-on-warnings --colors=off
  shellcheck -x build.sh .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
}

run_lints() {
  say "Clippy, and the types of the build scripts"
  cargo clippy -q --all-targets -- -D warnings
  cargo clippy -q --lib --target "$TARGET" -- -D warnings
  tsc -p scripts --incremental --tsBuildInfoFile "$BUILT/scripts.tsbuildinfo"
}

run_native_tests() {
  say "Native tests"
  cargo test -q
}

# Compiling and running the listings takes as long as all the other native tests together.
run_quick_native_tests() {
  say "Native tests"
  cargo test -q -- --skip listing::tests::running
}

run_node_tests() {
  say "The module and the sandbox, in Node.js"
  # By default Node.js leaves one core idle.
  node --test --test-reporter=dot --test-concurrency="$(getconf _NPROCESSORS_ONLN)" tests/node/*.test.js
}

# The test profile compiles only what has changed. The release profile would compile the whole crate again.
check_quick_module() {
  run_lints
  say "A quick build of the module, and the page's types"
  cargo build -q --profile test --lib --target "$TARGET"
  build_from "$BUILT/$TARGET/debug/percorsi.wasm" "$BUILT/quick" --scripts-only
  PERCORSI_BUILD="$BUILT/quick" PERCORSI_SKIP_LONG=1 run_node_tests
}

run_quick_checks() {
  need_check_tools
  check_format
  side_by_side run_quick_native_tests check_quick_module
  say "The quick checks passed"
}

# run_page_tests FILTER [PLAYWRIGHT_OPTION...]: the filter is a pattern, matched against each test's file and title.
run_page_tests() {
  need_headless_chromium
  say "The real page, in Chromium"
  (cd tests/e2e && playwright test --grep "${1:-.}" "${@:2}")
}

check_rust() {
  run_native_tests
  run_lints
  test_consumers
}

run_all_checks() {
  need_check_tools
  need_listing_languages
  need_git
  check_format
  build_page
  side_by_side check_rust run_node_tests
  run_page_tests .
  say "Every check passed"
}
