# shellcheck shell=bash
# The main jobs in the current Firefox, in Firefox 115, the last for Windows 7, and in WebKitGTK, which has Safari's engine.

CONDA_FIREFOX=115.14.0esr
CONDA_GECKODRIVER=0.36.0

# need_libraries APT_PACKAGES LIBRARY...
need_libraries() {
  local packages="$1" known library
  shift
  known="$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p)"
  for library in "$@"; do
    case "$known" in
      *"$library"*) ;;
      *)
        from_system "$packages" "" || give_up "$library" "sudo apt-get install $packages"
        return
        ;;
    esac
  done
}

need_current_firefox() {
  # Ubuntu has the same program as Debian, under another name.
  local package=firefox-esr
  if grep -qs ubuntu /etc/os-release; then package=firefox; fi
  need_program FIREFOX "$package" "" firefox-esr firefox
}

# The same geckodriver drives both Firefoxes.
need_firefox_115() {
  local name="firefox-$CONDA_FIREFOX"
  export FIREFOX_115="${FIREFOX_115:-$CACHE/$name/bin/FirefoxApp/firefox}"
  export GECKODRIVER="${GECKODRIVER:-$CACHE/$name/bin/geckodriver}"
  if ! has "$FIREFOX_115" || ! has "$GECKODRIVER"; then
    from_conda "$name" "firefox=$CONDA_FIREFOX" "geckodriver=$CONDA_GECKODRIVER" || true
  fi
  if ! has "$FIREFOX_115" || ! has "$GECKODRIVER"; then
    cat >&2 <<MESSAGE
Could not get Firefox 115 and geckodriver. Install micromamba or conda, then run this again. Or unpack them from
  https://archive.mozilla.org/pub/firefox/releases/$CONDA_FIREFOX/
  https://github.com/mozilla/geckodriver/releases/tag/v$CONDA_GECKODRIVER
and set FIREFOX_115 and GECKODRIVER to the full paths of the two programs.
MESSAGE
    exit 1
  fi
  need_libraries "libdbus-glib-1-2 libgtk-3-0 libasound2 libxtst6 libx11-xcb1" \
    libdbus-glib-1.so.2 libgtk-3.so.0 libasound.so.2 libXtst.so.6 libX11-xcb.so.1
}

find_minibrowser() {
  first_program "${MINIBROWSER:-}" /usr/lib/*/webkit2gtk-4.[10]/MiniBrowser /usr/lib{,exec}/webkit2gtk-4.[10]/MiniBrowser
}

webkit_is_ready() { has WebKitWebDriver && has Xvfb && has dbus-run-session && find_minibrowser >/dev/null; }

need_webkit() {
  local packages="webkit2gtk-driver xvfb dbus-x11 fonts-liberation fonts-dejavu-core"
  webkit_is_ready || from_system "$packages" "" || true
  webkit_is_ready || give_up "WebKitGTK's driver" "sudo apt-get install $packages"
  MINIBROWSER="$(find_minibrowser)"
  export MINIBROWSER
}

# run_browsers FILTER: the filter is a pattern, matched against each browser's name.
run_browsers() {
  if [ "$(uname)" != Linux ]; then
    echo "./build.sh browsers needs Linux, where WebKitGTK runs." >&2
    exit 1
  fi
  build_page
  need_webkit
  need_current_firefox
  need_firefox_115
  say "The main jobs, in Firefox and WebKitGTK"
  PERCORSI_BROWSERS="$1" node --test --test-reporter=spec tests/browsers/*.test.js
}
