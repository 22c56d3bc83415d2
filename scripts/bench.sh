# shellcheck shell=bash
# The benchmark, and the peer that only it needs.

GRAPHILLION=2.1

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

run_benchmark() {
  build_page
  need_chromium
  need_graphillion
  say "Measuring; Graphillion takes a few minutes"
  node benches/run.mjs
}
