// Problema: the controls that change the puzzle.
import { mount, onValue } from "../../dom";
import { onPick } from "../../grid";
import { send, status } from "../../session";
import markup from "./markup.html";

export function wirePuzzle(): void {
  mount(markup);
  onValue("width", "change", (width) => send({ edit: { width } }));
  onValue("height", "change", (height) => send({ edit: { height } }));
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
