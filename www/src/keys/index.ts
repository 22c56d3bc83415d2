// The keys that drive the page from across the room.
import "./style.css";
import { byId, mount, onClick } from "../dom";
import { isChosen, showDialog } from "../focus";
import { closeShare, openShare } from "../links";
import { send, status } from "../session";
import { runOrPause } from "../stage/controls";
import { canResumeProjector, isProjecting, leaveProjectorByEsc, project } from "../stage/room";
import { startProjector } from "../tools/class";
import { openTool } from "../tools/open";
import { playByKey } from "../tools/play";
import { predictByKey } from "../tools/predict";
import markup from "./markup.html";

const TYPING = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";

const help = (): void => showDialog("keys-dialog", "close-keys");
const toggle = (tool: percorsi.Tool): void => openTool(status().tool === tool ? undefined : tool);

const toggleProjector = (): void => (isProjecting() ? project(false) : startProjector());

const ACTIONS: Record<string, () => unknown> = {
  " ": runOrPause,
  arrowright: () => send({ drive: "step" }),
  pagedown: () => send({ drive: "step" }),
  arrowleft: () => send({ drive: "back" }),
  pageup: () => send({ drive: "back" }),
  "+": () => send({ drive: "faster" }),
  "=": () => send({ drive: "faster" }),
  "-": () => send({ drive: "slower" }),
  0: () => send({ drive: "reset" }),
  s: () => send({ jump: "nextSolution" }),
  a: () => send({ jump: "previousSolution" }),
  v: () => send({ jump: "deadEnd" }),
  x: () => send({ jump: "previousDeadEnd" }),
  r: () => send({ jump: "leaveBranch" }),
  t: () => toggle("tree"),
  z: () => toggle("zeros"),
  g: () => toggle("play"),
  e: () => toggle("predict"),
  h: () => status().tool === "play" && send({ play: "toggleCoach" }),
  c: () => toggle("count"),
  m: () => toggle("strategy"),
  i: () => send({ lessons: "resume" }),
  l: openShare,
  d: () => openTool(undefined),
  p: toggleProjector,
  "?": help,
};
/** Some presenters send these. They step only where there is nothing to scroll to. */
const ON_PROJECTOR: Record<string, string> = { arrowdown: "arrowright", arrowup: "arrowleft" };

/** During a lesson a presenter moves between scenes, and its button for a blank screen shows the answer. */
const IN_LESSON: Record<string, percorsi.LessonsCommand> = {
  pagedown: "forward",
  pageup: "backward",
  b: "toggleAnswer",
  ".": "toggleAnswer",
};

const isForLesson = (key: string): boolean => status().teaching && Object.hasOwn(IN_LESSON, key);

/** Someone who is reading further down expects PageUp and PageDown to scroll. */
const isReadingBelow = (): boolean => byId("room").getBoundingClientRect().bottom < 0;

/** Whether a key already means something where the focus is. */
function isTaken(target: Element, key: string): boolean {
  // On a page of work, these keys scroll.
  if (status().isWorkPage && /^( |arrow|page)/.test(key)) return true;
  // A presenter's keys have no use in a field of one line, and must not change a list.
  const isPresenters = key.startsWith("page") || (isForLesson(key) && target.matches("select"));
  if (isPresenters && target.matches("input, select") && !target.closest("dialog")) return isReadingBelow();
  if (target.matches(TYPING)) return !(key === "b" && isForLesson(key) && target.id === "interval");
  if (key === " ")
    return isChosen(target) && target.matches("input:not([type=range]), select, button:not(#run, #pause)");
  if (target.closest("dialog") || (target.matches("select") && isChosen(target))) return true;
  // A pupil who starts typing outside a box must not be thrown out of the laboratory.
  if (status().tool === "lab" && /^[a-z0-9=+-]$/.test(key))
    return !(isForLesson(key) || (status().teaching && key === "p"));
  if (key === "enter") return isChosen(target) && target.matches("button, input");
  if (key.startsWith("arrow")) {
    const scrolls = target.matches("pre, #stack") && target.scrollWidth > target.clientWidth + 1;
    return isChosen(target) && (scrolls || target.matches("[type=range], [type=radio]"));
  }
  return key.startsWith("page") && isReadingBelow();
}

/** Esc leaves the innermost thing. A dialog closes by itself. */
function leave(target: HTMLElement): void {
  if (status().sharing) closeShare();
  else if (status().isMenuOpen) send("toggleTools");
  else if (target.matches(`${TYPING}, select`)) target.blur();
  else if (!target.closest("dialog")) leaveProjectorByEsc();
}

/** Tells whether the key was one of the page's. */
function handleKey(event: KeyboardEvent, target: HTMLElement): boolean {
  const typed = event.key.toLowerCase();
  if (typed === "f5" && canResumeProjector()) {
    project(true);
    return true;
  }
  if (typed === "escape") leave(target);
  if (isTaken(target, typed)) return false;
  if (isForLesson(typed)) {
    if (!event.repeat) send({ lessons: IN_LESSON[typed] });
    return true;
  }
  if (playByKey(event.key) || predictByKey(event.key)) return true;
  const key = (isProjecting() && ON_PROJECTOR[typed]) || typed;
  if (!Object.hasOwn(ACTIONS, key)) return false;
  // Firefox presses a focused button when the space comes up, whatever became of it going down.
  if (key === " ") target.addEventListener("keyup", (up) => up.preventDefault(), { once: true });
  if (!event.repeat || /^(arrow|page)/.test(key)) ACTIONS[key]();
  return true;
}

export function wireKeys(): void {
  mount(markup);
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (handleKey(event, event.target instanceof HTMLElement ? event.target : document.body)) event.preventDefault();
  });
  onClick("show-keys", help);
  onClick("close-keys", () => byId<HTMLDialogElement>("keys-dialog").close());
}
