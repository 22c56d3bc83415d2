// The room that the window leaves to the stage, and the projector mode, which asks for the whole screen.
import { byId, onClick, root } from "../dom";
import { focus } from "../focus";
import { send } from "../session";

let projecting = false;
/** Whether the projector mode was left by Esc, and not by its own button. */
let wasLeftByEsc = false;

export const isProjecting = (): boolean => projecting;

/** A presenter's start button sends F5 and Esc by turns, so F5 goes back to a show that Esc has left. */
export const canResumeProjector = (): boolean => projecting || wasLeftByEsc;

function measure(): void {
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  const { width, height } = byId("room").getBoundingClientRect();
  send({ resize: { width: width / rem, height: height / rem, projector: projecting } });
}

export function project(on: boolean): void {
  projecting = on;
  wasLeftByEsc = false;
  root.toggleAttribute("data-projector", on);
  measure();
  focus("run");
  window.scrollTo(0, 0);
  // Where full screen is refused, the mode still fills the window.
  if (on) root.requestFullscreen?.()?.catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

export function leaveProjectorByEsc(): void {
  if (!projecting) return;
  project(false);
  wasLeftByEsc = true;
}

export function wireRoom(): void {
  root.toggleAttribute("data-staged", true);
  measure();
  new ResizeObserver(measure).observe(byId("room"));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leaveProjectorByEsc());
  onClick("unfold", () =>
    byId("unfold").setAttribute("aria-pressed", String(byId("program").toggleAttribute("data-whole"))),
  );
}
