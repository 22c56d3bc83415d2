// Problema: ready puzzles, and the controls that change one.
import "./style.css";
import { all, buttons, byId, field, mount, onChoice, onValue } from "../../dom";
import { onPick } from "../../grid";
import { bringIntoView } from "../../scrolling";
import { send, status, watch } from "../../session";
import markup from "./markup.html";

function markExample(puzzle: string): void {
  for (const example of all("[data-link]"))
    example.setAttribute("aria-pressed", String(example.dataset.link === puzzle));
}

/** Text applies as it is typed. It is whole when the field is left, or when it has come all at once. */
function onTyping(id: string, command: (text: string) => percorsi.PuzzleCommand): void {
  const done = (): boolean => send({ puzzle: "doneTyping" });
  field(id).addEventListener("input", (event) => {
    const isKey = event instanceof InputEvent && (event.data ?? "").length < 2 && !event.inputType.includes("Paste");
    if (!isKey) done();
    send({ puzzle: command(field(id).value) });
    if (!isKey) done();
  });
  field(id).addEventListener("change", done);
}

/** On a phone the board is above the controls, and may have been scrolled away. */
function sendAndShowBoard(command: percorsi.Command): void {
  send(command);
  if (status().tool === "puzzle") bringIntoView(byId("matrix-panel"));
}

export function wirePuzzle(): void {
  mount(markup);
  onChoice("link", (open) => sendAndShowBoard({ links: { open } }));
  watch(({ puzzle }) => puzzle, markExample);
  buttons({ "undo-puzzle": { links: "undo" } });
  onTyping("width", (width) => ({ width }));
  onTyping("height", (height) => ({ height }));
  onValue<percorsi.Brush>("brush", "change", (brush) => sendAndShowBoard({ puzzle: { brush } }));
  onValue("preset", "change", (preset) => send({ puzzle: { preset } }));
  onTyping("moves", (moves) => ({ moves }));
  onPick(
    "matrix",
    () => status().tool === "puzzle",
    (cell) => send({ puzzle: { mark: cell } }),
  );
  onPick(
    "move-grid",
    () => true,
    (cell) => send({ puzzle: { toggleMove: cell } }),
    [4, 4],
  );
}
