// Where the focus is and how it got there, and bringing things into view.
//
// Inside a frame, `scrollIntoView` and a plain `focus()` scroll the page around it too, so nothing else uses them.
import { byId } from "./dom";

/** What has the focus only because it was clicked, or because the page put it there. */
let unchosen: EventTarget | null = null;
let pointing = false;

export function focus(id: string): void {
  byId(id).focus({ preventScroll: true });
  unchosen = byId(id);
}

/** Whether someone went to this element with the keyboard, and so expects it to take the keys that it knows. */
export const isChosen = (element: EventTarget): boolean => element !== unchosen;

/** Scrolls the window as little as shows an element, or its top. */
export function bringIntoView(id: string): void {
  const { top, bottom } = byId(id).getBoundingClientRect();
  window.scrollBy(0, Math.min(top, Math.max(0, bottom - innerHeight)));
}

/** Does the same for an element of a tool's pane, which scrolls first. */
export function bringIntoPane(id: string, paneId: string): void {
  const { top, bottom } = byId(id).getBoundingClientRect();
  const pane = byId(paneId).getBoundingClientRect();
  byId(paneId).scrollTop += Math.min(top - pane.top, Math.max(0, bottom - pane.bottom));
  const now = byId(id).getBoundingClientRect();
  window.scrollBy(0, Math.min(now.top, Math.max(0, Math.min(now.bottom, pane.bottom) - innerHeight)));
}

export function showDialog(id: string, focused: string): void {
  const dialog = byId<HTMLDialogElement>(id);
  // An inert dialog does not take the focus by itself.
  dialog.inert = true;
  if (!dialog.open) dialog.showModal();
  dialog.inert = false;
  focus(focused);
}

export function wireFocus(): void {
  const point = ({ target }: Event): void => {
    pointing = true;
    if (target instanceof Node && document.activeElement?.contains(target)) unchosen = document.activeElement;
  };
  const type = ({ key }: KeyboardEvent): void => {
    pointing = false;
    if (key === "Tab") unchosen = null;
  };
  document.addEventListener("pointerdown", point, true);
  document.addEventListener("keydown", type, true);
  document.addEventListener("focusin", ({ target }) => {
    if (pointing) unchosen = target;
  });
  // A label gives the focus to its field only after its click.
  document.addEventListener("click", () => setTimeout(() => (pointing = false)));
}
