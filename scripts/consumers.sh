# shellcheck shell=bash
# Runs the README's Rust example as two programs outside the checkout would: from a git URL, and from the package.

need_git() {
  has git || from_system git git || give_up git "$(system_hint git git)"
}

# run_example FOLDER DEPENDENCY
run_example() {
  mkdir -p "$1/src"
  printf '[package]\nname = "example"\nedition = "2024"\n\n[dependencies]\npercorsi = %s\n' "$2" >"$1/Cargo.toml"
  awk '/^```/ { inside = ($0 == "```rust"); next } inside' README.md >"$1/src/main.rs"
  (cd "$1" && CARGO_TARGET_DIR="$1/../../target" CARGO_PROFILE_DEV_DEBUG=0 cargo run -q)
}

# Each checkout has a folder in the cache. Its sources are made afresh, and what cargo has compiled there is kept.
test_consumers() {
  local outside
  say "The README's example, from outside the checkout"
  outside="$CACHE/consumers/$(pwd | sha256 | cut -c1-12)/sources"
  rm -rf "$outside"
  mkdir -p "$outside/repository" "$outside/package"

  # A repository of the files as they stand, so that work not yet committed is tested too. With a fixed date, the same
  # files make the same commit, which cargo does not compile again.
  cp -R Cargo.toml README.md src "$outside/repository"
  git -C "$outside/repository" init -q
  git -C "$outside/repository" add .
  GIT_AUTHOR_DATE=2000-01-01T00:00:00Z GIT_COMMITTER_DATE=2000-01-01T00:00:00Z git -C "$outside/repository" \
    -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -q -m Snapshot
  run_example "$outside/from-git" "{ git = \"file://$outside/repository\" }"

  # The files of a package all have one old date. Unpacked with it, a changed file would look unchanged to cargo.
  cargo package -q --allow-dirty --no-verify --target-dir "$outside/built"
  tar -xmzf "$outside"/built/package/percorsi-*.crate -C "$outside/package" --strip-components 1
  run_example "$outside/from-package" '{ path = "../package" }'
}
