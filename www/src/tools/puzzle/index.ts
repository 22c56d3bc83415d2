// Problema: ready puzzles, and the controls that change one.
import "./style.css";
import { all, buttons, mount, onChoice, onValue } from "../../dom";
import { onPick } from "../../grid";
import { send, status, watch } from "../../session";
import markup from "./markup.html";

function markExample(puzzle: string): void {
  for (const example of all("[data-link]"))
    example.setAttribute("aria-pressed", String(example.dataset.link === puzzle));
}

export function wirePuzzle(): void {
  mount(markup);
  onChoice("link", (open) => send({ links: { open } }));
  watch(({ puzzle }) => puzzle, markExample);
  buttons({ "undo-puzzle": { links: "undo" } });
  onValue("width", "input", (width) => send({ edit: { width } }));
  onValue("height", "input", (height) => send({ edit: { height } }));
  onValue<percorsi.Brush>("brush", "change", (brush) => send({ edit: { brush } }));
  onValue("preset", "change", (preset) => send({ edit: { preset } }));
  onValue("moves", "input", (moves) => send({ edit: { moves } }));
  onPick(
    "matrix",
    () => status().tool === "puzzle",
    (cell) => send({ edit: { mark: cell } }),
  );
  onPick(
    "move-grid",
    () => true,
    (cell) => send({ edit: { toggleMove: cell } }),
    [4, 4],
  );
}
