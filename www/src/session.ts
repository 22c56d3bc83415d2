// The way to the session, which lives in Rust: commands go in, and its status comes out.
import { callEach, hasStopped } from "./guard";

type Status = percorsi.Status;

let current: Status;
const watchers: (() => void)[] = [];

export function connect(): void {
  percorsi.watch((status) => {
    // A call can outlast the failure of another that was made during its draw.
    if (hasStopped()) return;
    current = status;
    callEach(watchers);
  });
}

/** Tells whether the command was accepted. A refusal is drawn beside its field. A page that has stopped accepts none. */
export function send(command: percorsi.Command): boolean {
  if (hasStopped()) return false;
  return percorsi.send(command);
}

export const status = (): Status => current;

/** Calls `follow` with a part of the status: now, and whenever that part changes. */
export function watch<Part>(pick: (status: Status) => Part, follow: (part: Part) => void): void {
  let known = "";
  const check = (): void => {
    // The watcher before this one may have stopped the page.
    if (hasStopped()) return;
    const part = pick(current);
    // The array gives `undefined` a text too.
    const text = JSON.stringify([part]);
    if (text === known) return;
    known = text;
    follow(part);
  };
  watchers.push(check);
  check();
}
