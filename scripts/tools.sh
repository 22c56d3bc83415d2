# shellcheck shell=bash
# Finds the tools that building and testing need, and gets the missing ones.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/percorsi"
TARGET=wasm32-unknown-unknown
# conda-forge's compiler and its wasm library must have the same version.
CONDA_RUST=1.96.0
OLDEST_RUST=88
ACTIONLINT_RELEASE=1.7.12

say() { printf '==> %s\n' "$*"; }
has() { command -v "$1" >/dev/null 2>&1; }

# give_up TOOL COMMAND
give_up() {
  printf 'Could not get %s. Install it, then run this again:\n  %s\n' "$1" "$2" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...: installs into the cache, and puts the folder first on PATH.
from_conda() {
  local folder="$CACHE/$1" manager
  shift
  for manager in micromamba mamba conda; do
    if has "$manager"; then
      say "Getting $* from conda-forge, into $folder"
      "$manager" create -y -q -p "$folder" -c conda-forge "$@" >/dev/null || return 1
      PATH="$folder/bin:$PATH"
      return 0
    fi
  done
  return 1
}

# from_system APT_PACKAGES BREW_ARGUMENTS
from_system() {
  local packages admin=(env)
  if has brew && [ "$(uname)" = Darwin ]; then
    say "Installing $2 with Homebrew"
    read -r -a packages <<<"$2"
    brew install "${packages[@]}"
  elif has apt-get; then
    say "Installing $1 with apt"
    if [ "$(id -u)" != 0 ]; then
      has sudo || return 1
      if [ -t 0 ]; then admin=(sudo env); else admin=(sudo -n env); fi
    fi
    read -r -a packages <<<"$1"
    "${admin[@]}" apt-get update -qq &&
      "${admin[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
  else
    return 1
  fi
}

# system_hint APT_PACKAGES BREW_ARGUMENTS
system_hint() {
  if [ "$(uname)" = Darwin ]; then echo "brew install $2"; else echo "sudo apt-get install $1"; fi
}

need_curl() {
  has curl || from_system "curl ca-certificates" curl || give_up curl "$(system_hint curl curl)"
}

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# from_archive FOLDER ADDRESS ARCHIVE CHECKSUMS TAR_OPTION...: unpacks an official .tar.gz into the cache, provided that
# it matches the list of checksums published beside it. The folder appears whole or not at all.
from_archive() (
  folder="$CACHE/$1" address="$2" archive="$3" checksums="$4"
  shift 4
  need_curl
  say "Getting $address/$archive, into $folder"
  mkdir -p "$(dirname "$folder")" && scratch="$(mktemp -d "$folder.XXXXXX")" || return 1
  trap 'rm -rf "$scratch"' EXIT
  for file in "$checksums" "$archive"; do
    curl -fsSL --connect-timeout 20 -o "$scratch/$file" "$address/$file" || return 1
  done
  expected="$(awk -v name="$archive" '$2 == name { print $1 }' "$scratch/$checksums")"
  if [ -z "$expected" ] || [ "$(sha256 <"$scratch/$archive")" != "$expected" ]; then
    echo "$archive does not match its checksum, and was not used." >&2
    return 1
  fi
  mkdir "$scratch/unpacked" && tar -xzf "$scratch/$archive" -C "$scratch/unpacked" --no-same-owner "$@" &&
    rm -rf "$folder" && mv "$scratch/unpacked" "$folder"
)

# platform INTEL_NAME: this machine as archives name it, such as darwin-arm64. Makers differ on the name for Intel.
platform() {
  local processor
  case "$(uname -m)" in
    x86_64) processor="$1" ;;
    aarch64) processor=arm64 ;;
    *) processor="$(uname -m)" ;;
  esac
  echo "$(uname | tr '[:upper:]' '[:lower:]')-$processor"
}

from_brew() { has brew && say "Installing $1 with Homebrew" && brew install "$1"; }

rust_is_ready() {
  has cargo && has rustc &&
    [ "$(rustc --version 2>/dev/null | cut -d. -f2)" -ge "$OLDEST_RUST" ] 2>/dev/null &&
    [ -d "$(rustc --print target-libdir --target "$TARGET" 2>/dev/null)" ]
}

use_cached_rustup() {
  export RUSTUP_HOME="$CACHE/rustup" CARGO_HOME="$CACHE/cargo"
  PATH="$CARGO_HOME/bin:$PATH"
}

need_linker() {
  if [ "$(uname)" = Darwin ]; then
    xcode-select -p >/dev/null 2>&1 || give_up "Apple's command line tools" "xcode-select --install"
  else
    has cc || from_system build-essential gcc || give_up "a C linker" "sudo apt-get install build-essential"
  fi
}

need_rust() {
  need_linker
  rust_is_ready && return
  if [ -d "$CACHE/rust-$CONDA_RUST" ]; then
    PATH="$CACHE/rust-$CONDA_RUST/bin:$PATH"
  elif [ -d "$CACHE/rustup" ]; then
    use_cached_rustup
  fi
  rust_is_ready && return
  if has rustup; then
    say "Adding Rust's $TARGET target"
    if rustup target add "$TARGET" 2>/dev/null && rust_is_ready; then return; fi
  fi
  if from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$TARGET=$CONDA_RUST" && rust_is_ready; then return; fi
  say "Getting Rust, into $CACHE"
  use_cached_rustup
  need_curl
  curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y -q --no-modify-path -t "$TARGET" || true
  rust_is_ready || give_up "Rust 1.$OLDEST_RUST or later with its wasm target" \
    "curl -sSf https://sh.rustup.rs | sh -s -- -t $TARGET"
}

# The command must have the very version of the crate.
need_wasm_bindgen() {
  local version folder
  version="$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)"
  folder="$CACHE/wasm-bindgen-$version"
  PATH="$folder/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Compiling wasm-bindgen $version, into $folder (once; about two minutes)"
  CARGO_PROFILE_DEV_DEBUG=0 cargo install -q wasm-bindgen-cli --version "$version" --debug --root "$folder" ||
    give_up wasm-bindgen "cargo install wasm-bindgen-cli --version $version"
  hash -r
}

need_rust_linters() {
  if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
  say "Adding rustfmt and clippy"
  rustup component add rustfmt clippy || give_up "rustfmt and clippy" "rustup component add rustfmt clippy"
}

need_shellcheck() {
  has shellcheck || PATH="$CACHE/shellcheck/bin:$PATH"
  has shellcheck || from_conda shellcheck shellcheck || from_system shellcheck shellcheck ||
    give_up shellcheck "$(system_hint shellcheck shellcheck)"
}

# Debian has no package. ACTIONLINT_MIRROR names a mirror of its releases.
need_actionlint() {
  has actionlint || PATH="$CACHE/actionlint/bin:$PATH"
  has actionlint || from_conda actionlint "actionlint=$ACTIONLINT_RELEASE" || from_brew actionlint ||
    from_archive actionlint/bin \
      "${ACTIONLINT_MIRROR:-https://github.com/rhysd/actionlint/releases/download}/v$ACTIONLINT_RELEASE" \
      "actionlint_${ACTIONLINT_RELEASE}_$(platform amd64 | tr - _).tar.gz" "actionlint_${ACTIONLINT_RELEASE}_checksums.txt" ||
    give_up actionlint "go install github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_RELEASE"
}

# The tests compile and run the listings. On a Mac, g++ comes with Apple's command line tools.
need_listing_languages() {
  has g++ || from_system g++ gcc || give_up g++ "$(system_hint g++ gcc)"
  has python3 || from_system python3 python || give_up python3 "$(system_hint python3 python)"
}

first_program() {
  local name
  for name in "$@"; do
    if [ -n "$name" ] && command -v "$name" 2>/dev/null; then return; fi
  done
  return 1
}

# need_program VARIABLE APT_PACKAGES BREW_ARGUMENTS NAME...: exports the program's path, unless the user has.
need_program() {
  local variable="$1" apt="$2" brew="$3" found
  shift 3
  first_program "${!variable:-}" "$@" >/dev/null || from_system "$apt" "$brew" || true
  found="$(first_program "${!variable:-}" "$@")" || give_up "$1" "$(system_hint "$apt" "$brew")"
  export "$variable=$found"
}

need_chromium() {
  need_program CHROMIUM "chromium fonts-liberation fonts-dejavu-core" "--cask google-chrome" \
    chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# Chromium without its windows opens a page in half the time. Debian has it; elsewhere the whole browser serves.
need_headless_chromium() {
  if [ -z "${CHROMIUM:-}" ]; then
    if ! has chromium-headless-shell && grep -qs '^ID=debian' /etc/os-release; then
      from_system "chromium-headless-shell fonts-liberation fonts-dejavu-core" "" || true
    fi
    CHROMIUM="$(command -v chromium-headless-shell || true)"
  fi
  need_chromium
}
