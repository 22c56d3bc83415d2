// The row of buttons at the top, and the milliseconds.
import { buttons, byId, field, onChoice, onClick, onValue } from "../dom";
import { focus } from "../focus";
import { send, status } from "../session";

/** During a run, a faster pace that is being typed counts on Enter, on leaving the field, or after this long. */
const SETTLED = 4000;

let typing: number | undefined;

function readPace(): boolean {
  clearTimeout(typing);
  return send({ drive: { setPace: field("interval").value } });
}

/** Esegui. It sends the milliseconds too, since a script may fill that field and fire no event. */
export function run(): void {
  clearTimeout(typing);
  start({ runAt: field("interval").value });
}

export const runOrPause = (): void => start("toggle");

/** A game hands over to the search, and the focus goes with it. */
function start(command: percorsi.DriveCommand): void {
  const wasPlaying = status().tool === "play";
  send({ drive: command });
  if (wasPlaying) focus("run");
}

function wirePace(): void {
  const interval = field("interval");
  let keyIsDown = false;
  interval.addEventListener("keydown", (event) => {
    keyIsDown = true;
    if (event.key !== "Enter" || !readPace()) return;
    // The focus leaves the field, so that the space bar and a presenter work from here on.
    event.preventDefault();
    focus("run");
    keyIsDown = false;
    run();
  });
  interval.addEventListener("keyup", () => {
    keyIsDown = false;
  });
  onValue("interval", "input", (typed) => {
    // Text that comes with no key, as when it is pasted, is whole.
    if (!keyIsDown) return readPace();
    clearTimeout(typing);
    typing = setTimeout(readPace, SETTLED);
    return send({ drive: { typePace: typed } });
  });
  onValue("interval", "change", () => {
    keyIsDown = false;
    readPace();
  });
  onChoice("pace", (pace) => send({ drive: { setPace: pace } }));
}

export function wireControls(): void {
  onClick("run", run);
  buttons({ step: { drive: "step" }, pause: { drive: "pause" }, back: { drive: "back" }, reset: { drive: "reset" } });
  onValue("stop-on-solution", "change", () => send({ drive: { stopOnSolution: field("stop-on-solution").checked } }));
  onClick("more-controls", () => {
    const isUnfolded = byId("controls").toggleAttribute("data-unfolded");
    byId("more-controls").setAttribute("aria-expanded", String(isUnfolded));
  });
  wirePace();
}
