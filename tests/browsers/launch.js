// How each browser starts. All refuse full screen, so that projector mode keeps the size that a test asked for.
import { freePort, LOOPBACK } from "./processes.js";
import { connect, poll } from "./webdriver.js";

function program(variable) {
  if (!process.env[variable]) throw new Error(`${variable} is not set. Run ./build.sh browsers.`);
  return process.env[variable];
}

async function firefox(processes, binary) {
  const port = await freePort();
  processes.start(program("GECKODRIVER"), ["--host", LOOPBACK, "--port", port, "--websocket-port", 0]);
  return connect(processes, port, {
    "moz:firefoxOptions": {
      binary,
      args: ["-headless"],
      // With no names to look up, the browser neither calls home nor updates itself.
      prefs: { "full-screen-api.enabled": false, "network.dns.disabled": true },
    },
  });
}

const currentFirefox = (processes) => firefox(processes, program("FIREFOX"));

async function firefox115(processes) {
  const session = await firefox(processes, program("FIREFOX_115"));
  if (!session.version.startsWith("115.")) throw new Error(`FIREFOX_115 is Firefox ${session.version}.`);
  return session;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own, larger than any viewport. */
async function virtualScreen(processes) {
  const server = processes.start("Xvfb", ["-displayfd", 1, "-screen", 0, "2560x1600x24", "-nolisten", "tcp"]);
  let number = "";
  server.stdout.on("data", (text) => {
    number += text;
  });
  await poll("Xvfb", () => {
    processes.assertRunning();
    return number.endsWith("\n");
  });
  return `:${number.trim()}`;
}

async function webkit(processes) {
  const screen = { DISPLAY: await virtualScreen(processes), GDK_BACKEND: "x11", GDK_SCALE: "1", NO_AT_BRIDGE: "1" };
  const port = await freePort();
  processes.start("dbus-run-session", ["WebKitWebDriver", `--host=${LOOPBACK}`, `--port=${port}`], screen);
  return connect(processes, port, {
    "webkitgtk:browserOptions": { binary: program("MINIBROWSER"), args: ["--automation", "--enable-fullscreen=false"] },
  });
}

export const LAUNCHERS = { "current Firefox": currentFirefox, "Firefox 115": firefox115, WebKitGTK: webkit };
