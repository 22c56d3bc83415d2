// Starts the programs that a browser needs, and ends them however the tests end.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const LOOPBACK = "127.0.0.1";
const GRACE_MS = 5000;

export async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Signals a child and all that it started. Returns whether any was there. */
function signalGroup(child, signal) {
  try {
    return process.kill(-child.pid, signal);
  } catch {
    return false;
  }
}

const running = new Set();
process.on("exit", () => {
  for (const processes of running) processes.kill();
});
// The children have their own process groups, which Ctrl-C does not reach.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** Programs that share a throwaway home folder, and end together. */
export class Processes {
  #children = [];
  #home = mkdtempSync(join(tmpdir(), "percorsi-browser-"));
  /** What the programs have written to stderr. */
  log = "";

  constructor() {
    running.add(this);
  }

  start(program, args, variables = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("XDG_"));
    const folders = { HOME: this.#home, TMPDIR: this.#home, XDG_RUNTIME_DIR: this.#home };
    const env = { ...Object.fromEntries(inherited), ...folders, ...variables };
    const child = spawn(program, args.map(String), { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    const note = (text) => {
      this.log += text;
    };
    child.on("error", note);
    child.stderr.on("data", note);
    child.stdout.resume();
    this.#children.unshift(child);
    return child;
  }

  assertRunning() {
    const ended = this.#children.find((child) => child.exitCode !== null || child.signalCode !== null);
    if (ended) throw new Error(`${ended.spawnfile} is not running.\n${this.log}`);
  }

  /** Lets each program tidy up, the latest first. */
  async stop() {
    for (const child of this.#children) {
      if (child.exitCode !== null || !signalGroup(child, "SIGTERM")) continue;
      await Promise.race([once(child, "exit"), sleep(GRACE_MS, null, { ref: false })]);
    }
    this.kill();
  }

  kill() {
    for (const child of this.#children) signalGroup(child, "SIGKILL");
    running.delete(this);
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }
}
