// Where the focus is, and how it got there.
//
// Inside a frame, a plain `focus()` scrolls the page around it too, so nothing else uses it.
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
