# shellcheck shell=bash
# Runs the README's Rust example as two programs outside the checkout would: from a git URL, and from the package.

# run_example FOLDER DEPENDENCY
run_example() {
  mkdir -p "$1/src"
  printf '[package]\nname = "example"\nedition = "2024"\n\n[dependencies]\npercorsi = %s\n' "$2" >"$1/Cargo.toml"
  awk '/^```/ { inside = ($0 == "```rust"); next } inside' README.md >"$1/src/main.rs"
  (cd "$1" && CARGO_TARGET_DIR="$1/../target" cargo run -q)
}

test_consumers() (
  has git || from_system git git || give_up git "$(system_hint git git)"
  outside="$(mktemp -d)"
  trap 'rm -rf "$outside"' EXIT

  # A repository of the files as they stand, so that work not yet committed is tested too.
  mkdir "$outside/repository"
  cp -R Cargo.toml README.md src "$outside/repository"
  git -C "$outside/repository" init -q
  git -C "$outside/repository" add .
  git -C "$outside/repository" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -q -m Snapshot
  run_example "$outside/from-git" "{ git = \"file://$outside/repository\" }"

  cargo package -q --allow-dirty --no-verify --target-dir "$outside/built"
  mkdir "$outside/package"
  tar -xzf "$outside"/built/package/percorsi-*.crate -C "$outside/package" --strip-components 1
  run_example "$outside/from-package" '{ path = "../package" }'
)
