# shellcheck shell=bash
# The benchmark, and the peers that only it needs.

GRAPHILLION=2.1
RELEASE=c7f1658

need_graphillion() {
  local folder="$CACHE/graphillion-$GRAPHILLION"
  export PEER_PYTHON="$folder/bin/python"
  "$PEER_PYTHON" -c 'import graphillion' 2>/dev/null && return
  python3 -c 'import ensurepip' 2>/dev/null || from_system "python3-venv python3-dev g++" python ||
    give_up "Python 3" "$(system_hint "python3-venv python3-dev g++" python)"
  say "Getting Graphillion $GRAPHILLION, into $folder"
  python3 -m venv "$folder"
  "$PEER_PYTHON" -m pip install -q "graphillion==$GRAPHILLION" ||
    give_up Graphillion "$PEER_PYTHON -m pip install graphillion==$GRAPHILLION"
}

# RELEASED_PAGE may name a single file that is already built.
need_released_page() {
  local folder="$CACHE/release-$RELEASE"
  export RELEASED_PAGE="${RELEASED_PAGE:-$folder/dist/percorsi.html}"
  [ -f "$RELEASED_PAGE" ] && return
  git cat-file -e "$RELEASE" 2>/dev/null || give_up "the last release, commit $RELEASE" "git fetch --unshallow"
  say "Building the last release, in $folder"
  mkdir -p "$folder"
  git archive "$RELEASE" | tar -x -C "$folder"
  (unset CARGO_TARGET_DIR && "$folder/build.sh")
}

# run_benchmark [--no-peers] [FILTER]: gets only the peers that the chosen rows need.
run_benchmark() {
  local rows
  build_page
  need_chromium
  need_released_page
  rows="$(node benches/run.mjs --list "$@")"
  if [[ "$rows" == *Graphillion* ]]; then need_graphillion; fi
  if [[ "$rows" == *"two kinds of sweep"* ]]; then
    say "Counting 16×16 by two kinds of sweep, which takes a few minutes"
    TWO_SWEEPS=$(cargo test -q --lib two_sweeps -- --ignored --nocapture)
    export TWO_SWEEPS
  fi
  say "Measuring"
  node benches/run.mjs "$@"
}
