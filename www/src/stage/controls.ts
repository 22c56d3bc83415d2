// The row of buttons at the top, and the milliseconds.
import { buttons, byId, field, onChoice, onClick, onValue } from "../dom";
import { send, status } from "../session";

/** How long typing must rest, during a run, before it counts. */
const REST = 600;
/** The same, when the text looks unfinished: "0,5" passes through "0", which is flat out. */
const LONG_REST = 3000;

let typing: number | undefined;

/** Sends what the fields hold, since a script may fill one and fire no event. */
export const beforeRunning: (() => unknown)[] = [readPace];

function readPace(): boolean {
  clearTimeout(typing);
  return send({ drive: { setPace: field("interval").value } });
}

export function drive(command: "run" | "step"): void {
  for (const read of beforeRunning) read();
  const handsOver = command === "run" && status().tool === "play";
  send({ drive: command });
  if (handsOver) byId("run").focus();
}

function wirePace(): void {
  const interval = field("interval");
  let keyIsDown = false;
  interval.addEventListener("keydown", (event) => {
    keyIsDown = true;
    if (event.key !== "Enter" || !readPace()) return;
    // The focus leaves the field, so that the space bar and a presenter work from here on.
    event.preventDefault();
    byId("run").focus();
    keyIsDown = false;
    drive("run");
  });
  interval.addEventListener("keyup", () => {
    keyIsDown = false;
  });
  interval.addEventListener("input", (event) => {
    clearTimeout(typing);
    const deleting = event instanceof InputEvent && event.inputType.startsWith("delete");
    const halfway = deleting || !/[1-9]/.test(interval.value);
    if (keyIsDown && status().timer) typing = setTimeout(readPace, halfway ? LONG_REST : REST);
    else readPace();
  });
  onValue("interval", "change", () => {
    keyIsDown = false;
    readPace();
  });
  onChoice("pace", (pace) => send({ drive: { setPace: pace } }));
}

export function wireControls(): void {
  onClick("run", () => drive("run"));
  onClick("step", () => drive("step"));
  buttons({ pause: { drive: "pause" }, back: { drive: "back" }, reset: { drive: "reset" } });
  onValue("stop-on-solution", "change", () => send({ drive: { stopOnSolution: field("stop-on-solution").checked } }));
  wirePace();
}
