// Chromium's flags for every test. It makes no request of its own, and has no sandbox only where it cannot: as root.
module.exports = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];
