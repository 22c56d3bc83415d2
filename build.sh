#!/usr/bin/env bash
# Builds, opens, tests and measures Percorsi, and gets the tools that it lacks. Runs on bash 3.2, as on macOS.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# shellcheck source=scripts/tools.sh
source scripts/tools.sh
# shellcheck source=scripts/node.sh
source scripts/node.sh
# shellcheck source=scripts/page.sh
source scripts/page.sh
# shellcheck source=scripts/checks.sh
source scripts/checks.sh
# shellcheck source=scripts/browsers.sh
source scripts/browsers.sh
# shellcheck source=scripts/consumers.sh
source scripts/consumers.sh
# shellcheck source=scripts/bench.sh
source scripts/bench.sh

usage() {
  cat <<USAGE
Usage: ./build.sh [command]
  (none)             build www/pkg and dist/percorsi.html
  open               build, then open the page
  check              run the lints, and the tests that need no browser
  e2e FILTER         build, then run the tests in Chromium whose file or title matches
  test               build, then run the lints and all the tests, in Chromium too
  browsers [FILTER]  build, then run the main jobs in two Firefoxes and WebKitGTK, or in those whose name matches
  bench [--no-peers] [FILTER]
                     build, then measure the page beside the last release and its peers
USAGE
}

case "${1:-build}" in
  build) build_page ;;
  open)
    build_page
    open_page
    ;;
  check) run_quick_checks ;;
  e2e)
    build_page
    run_page_tests "${@:2}"
    ;;
  test) run_all_checks ;;
  browsers) run_browsers "${2:-}" ;;
  bench) run_benchmark "${@:2}" ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
