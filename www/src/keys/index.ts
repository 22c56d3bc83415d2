// The keys that drive the page from across the room.
import { byId, mount, onClick } from "../dom";
import { send, status } from "../session";
import { drive } from "../stage/controls";
import { isProjecting, project } from "../stage/display";
import { askForLink } from "../tools/links";
import { openTool } from "../tools/open";
import markup from "./markup.html";

/** A button or a tick box that has the focus only because it was clicked. */
let clicked: EventTarget | null = null;

const help = (): void => byId<HTMLDialogElement>("keys-dialog").showModal();
const toggle = (tool: percorsi.Tool): void => openTool(status().tool === tool ? undefined : tool);

function toggleProjector(): void {
  if (!isProjecting() && status().tool === "lesson") openTool(undefined);
  project(!isProjecting());
}

const ACTIONS: Record<string, () => unknown> = {
  " ": () => (status().timer ? send({ drive: "pause" }) : drive("run")),
  arrowright: () => drive("step"),
  pagedown: () => drive("step"),
  arrowleft: () => send({ drive: "back" }),
  pageup: () => send({ drive: "back" }),
  "+": () => send({ drive: "faster" }),
  "=": () => send({ drive: "faster" }),
  "-": () => send({ drive: "slower" }),
  0: () => send({ drive: "reset" }),
  s: () => send({ jump: "nextSolution" }),
  a: () => send({ jump: "previousSolution" }),
  v: () => send({ jump: "deadEnd" }),
  r: () => send({ jump: "leaveBranch" }),
  t: () => toggle("tree"),
  z: () => toggle("zeros"),
  g: () => toggle("play"),
  h: () => status().tool === "play" && send({ play: "toggleCoach" }),
  c: () => toggle("count"),
  m: () => toggle("strategy"),
  l: askForLink,
  d: () => openTool(undefined),
  p: toggleProjector,
  escape: () => project(false),
  "?": help,
};
/** Some presenters send these. They step only where there is nothing to scroll to. */
const ON_PROJECTOR: Record<string, string> = { arrowdown: "arrowright", arrowup: "arrowleft" };

/** Whether a key already means something where the focus is. */
function isTaken(target: Element, key: string): boolean {
  if (target.closest("dialog, textarea, select, input:not([type=range], [type=checkbox], [type=radio])")) return true;
  // A pupil who starts typing outside a box must not be thrown out of the laboratory.
  if (status().tool === "lab" && /^[a-z0-9=+-]$/.test(key)) return true;
  if (key.startsWith("arrow")) {
    const scrolls = target.matches("pre, #stack, #tree-box") && target.scrollWidth > target.clientWidth + 1;
    return scrolls || target.matches("[type=range], [type=radio]");
  }
  if (key === " " && target !== clicked && target.matches("input:not([type=range]), button:not(#run, #pause)"))
    return true;
  // Someone reading further down expects these to scroll.
  return /^( |page)/.test(key) && byId("stage").getBoundingClientRect().bottom < 0;
}

function press(event: KeyboardEvent): void {
  if (event.key === "Tab") clicked = null;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const typed = event.key.toLowerCase();
  const key = (isProjecting() && ON_PROJECTOR[typed]) || typed;
  const target = event.target instanceof Element ? event.target : document.body;
  if (!Object.hasOwn(ACTIONS, key) || isTaken(target, key)) return;
  event.preventDefault();
  // Firefox presses a focused button when the space comes up, whatever became of it going down.
  if (key === " ") target.addEventListener("keyup", (up) => up.preventDefault(), { once: true });
  if (!event.repeat || /^(arrow|page)/.test(key)) ACTIONS[key]();
}

export function wireKeys(): void {
  mount(markup);
  document.addEventListener("keydown", press);
  document.addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? (target.closest("label")?.control ?? target.closest("button")) : null;
  });
  onClick("show-keys", help);
}
