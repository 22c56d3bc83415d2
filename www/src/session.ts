// The way to the session, which lives in Rust: commands go in, and its status comes out.

type Status = percorsi.Status;

let current: Status;
const watchers: (() => void)[] = [];

export function connect(): void {
  percorsi.watch((status) => {
    current = status;
    for (const check of watchers) check();
  });
}

/** Tells whether the command was accepted. A refusal is drawn beside its field. */
export const send = (command: percorsi.Command): boolean => percorsi.send(command);

export const status = (): Status => current;

/** Calls `follow` with a part of the status: now, and whenever that part changes. */
export function watch<Part>(pick: (status: Status) => Part, follow: (part: Part) => void): void {
  let known = "";
  const check = (): void => {
    const part = pick(current);
    if (JSON.stringify([part]) === known) return;
    known = JSON.stringify([part]);
    follow(part);
  };
  watchers.push(check);
  check();
}
