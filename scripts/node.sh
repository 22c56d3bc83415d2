# shellcheck shell=bash
# Gets Node.js and the npm packages. A system's Node that is too old, as Debian 12's is, stays as it is.

OLDEST_NODE=20.10
NODE_RELEASE=22.22.3

node_is_ready() {
  hash -r
  has npm && has node && printf 'v%s\n%s\n' "$OLDEST_NODE" "$(node --version 2>/dev/null)" | sort -V -c 2>/dev/null
}

# NODEJS_ORG_MIRROR names a mirror, as it does for node-gyp.
node_from_nodejs_org() {
  from_archive node "${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$NODE_RELEASE" \
    "node-v$NODE_RELEASE-$(platform x64).tar.gz" SHASUMS256.txt --strip-components 1
}

find_or_get_node() {
  node_is_ready && return
  PATH="$CACHE/node/bin:$PATH"
  node_is_ready && return
  from_conda node "nodejs=${NODE_RELEASE%%.*}" && node_is_ready && return
  node_from_nodejs_org && node_is_ready && return
  # An official build that cannot run on this system must not hide Homebrew's.
  rm -rf "$CACHE/node"
  from_brew node && PATH="$(brew --prefix node)/bin:$PATH" && node_is_ready
}

need_node() {
  find_or_get_node || give_up "Node.js $OLDEST_NODE or later, with npm" "see https://nodejs.org/en/download"
  if ! cmp -s package-lock.json node_modules/.installed; then
    say "Installing the npm packages"
    # No package needs its install script: esbuild and Biome get their programs as optional dependencies.
    npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error >/dev/null
    cp package-lock.json node_modules/.installed
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}
