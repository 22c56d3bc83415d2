// The part of the WebDriver protocol that these tests speak.
import { setTimeout as sleep } from "node:timers/promises";
import { LOOPBACK } from "./processes.js";

/** Long enough for a busy machine. Only a failing test waits for it. */
const PATIENCE_MS = 60_000;
const POLL_MS = 40;

/** Asks until the answer is truthy, and returns it. */
export async function poll(what, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function request(method, address, body) {
  const response = await fetch(address, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${method} ${address})`);
  return value;
}

/** Waits for a driver, and starts its browser. `send(method, path, body)` gives a command to that session. */
export async function connect(processes, port, capabilities) {
  const driver = `http://${LOOPBACK}:${port}`;
  await poll("the driver", () => {
    processes.assertRunning();
    return request("GET", `${driver}/status`).catch(() => false);
  });
  const session = await request("POST", `${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
  return {
    version: session.capabilities.browserVersion,
    send: (method, path, body) => request(method, `${driver}/session/${session.sessionId}${path}`, body),
  };
}
