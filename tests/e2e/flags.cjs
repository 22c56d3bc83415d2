// Chromium's flags for every test. It makes no request of its own, and has no sandbox only where it cannot: as root.
module.exports = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // The headless shell would otherwise round each letter's width, and set text wider than Chromium does.
  "--font-render-hinting=none",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];
