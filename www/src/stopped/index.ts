// What the page says when the module does not work, and the way back to where one was.
import "./style.css";
import { all, byId, root } from "../dom";
import { onStop } from "../guard";
import { status } from "../session";
import { isProjecting, project } from "../stage/room";
import { WORDS } from "./words";

/** What a page that has stopped leaves in its entry of the history, beside the place, for the page after the reload. */
type Note = { wasProjecting: boolean };

/** It is read at once, since the next write of a place erases it. */
const noteFromLastStop: Note | undefined = history.state?.stopped;

/** Whether a button of the message is reloading the page. */
let isReloading = false;

const hasStarted = (): boolean => root.hasAttribute("data-ready");

/** Until the page has started, only its address tells its language. */
function language(): percorsi.Lang {
  if (hasStarted()) return status().lang;
  return /lang=en/i.test(location.hash) ? "en" : "it";
}

function replaceEntry(state: unknown, address?: string): void {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Some frames have no history of their own.
  }
}

function reload(): void {
  isReloading = true;
  location.reload();
}

function resume(): void {
  // A page that stopped while it started has not been put back on the projector yet.
  const wasProjecting = hasStarted() ? isProjecting() : Boolean(noteFromLastStop?.wasProjecting);
  const note: Note = { wasProjecting };
  replaceEntry({ ...history.state, stopped: note });
  reload();
}

/** Forgets the link and the place. What is in storage stays. */
function restart(): void {
  const page = location.href.split("#")[0];
  replaceEntry(null, language() === "en" ? `${page}#lang=en` : page);
  reload();
}

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, id: string, text = ""): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.id = id;
  element.textContent = text;
  return element;
}

function createButton(id: string, text: string, action: () => void): HTMLButtonElement {
  const button = create("button", id, text);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

function createDialog(): HTMLDialogElement {
  const words = WORDS[language()];
  const dialog = create("dialog", "stopped");
  dialog.lang = language();
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", "stopped-title");
  dialog.setAttribute("aria-describedby", "stopped-advice");
  dialog.append(create("h2", "stopped-title", words.stopped));
  dialog.append(create("p", "stopped-advice", words.advice));

  const choices = create("div", "stopped-choices");
  const resumeButton = createButton("stopped-resume", words.resume, resume);
  resumeButton.className = "primary";
  choices.append(resumeButton);

  if (hasStarted() && status().unsaved) {
    const warning = create("p", "stopped-unsaved", words.unsaved);
    warning.className = "notice";
    dialog.append(warning);
    const lookButton = createButton("stopped-look", words.look, () => dialog.close());
    // Someone who is typing must not lose their work to the next space.
    lookButton.autofocus = true;
    choices.append(lookButton);
  }
  // The place itself may be what stops the page.
  if (!hasStarted() || noteFromLastStop) {
    choices.append(createButton("stopped-restart", words.restart, restart));
  }
  dialog.append(choices);
  return dialog;
}

/** The message stays in view, and the page behind it can be read and copied. */
function showAsBar(dialog: HTMLDialogElement): void {
  dialog.show();
  // With the focus on that button, one more space would reload the page.
  byId("stopped-resume").blur();
}

function sayStopped(): void {
  byId("error").textContent = WORDS[language()].stopped;
  byId("controls").toggleAttribute("disabled", true);
  for (const other of all("dialog[open]")) (other as HTMLDialogElement).close();

  const dialog = createDialog();
  // The page's own keys would take the space bar and F5.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => showAsBar(dialog));
  document.body.append(dialog);
  dialog.showModal();
}

export function sayDamaged(): void {
  byId("error").textContent = WORDS[language()].damaged;
}

export function sayIncomplete(): void {
  const notice = create("p", "incomplete", WORDS[language()].incomplete);
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  byId("room").before(notice);
}

/** It must run before anything else listens for "beforeunload". */
export function wireStopped(): void {
  onStop(sayStopped);
  window.addEventListener("beforeunload", (event) => {
    // The message has warned of unsaved work, so the browser need not ask again.
    if (isReloading) event.stopImmediatePropagation();
  });
}

/** A browser gives the whole screen only after a click or a key, so the mode comes back filling the window. */
export function restoreProjector(): void {
  if (noteFromLastStop?.wasProjecting) project(true);
}
