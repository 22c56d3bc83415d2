// The controls of the solutions box, and the window that shows one solution large.
import "./style.css";
import { byId, mount, onChoice, onClick, onSubmit } from "../dom";
import { savesOnClick } from "../files";
import { bringIntoView, focus, showDialog } from "../focus";
import { onPick } from "../grid";
import { send, watch } from "../session";
import { isProjecting } from "../stage/room";
import markup from "./markup.html";

function filter(command: percorsi.Browse): void {
  send({ solutions: command });
  bringIntoView("solutions-panel");
}

function wireEnlarging(): void {
  const dialog = byId<HTMLDialogElement>("solution-dialog");
  watch(
    ({ enlarged }) => enlarged,
    (enlarged) => (enlarged ? showDialog("solution-dialog", "close-solution") : dialog.close()),
  );
  dialog.addEventListener("close", () => dialog.open || send({ solutions: { enlarge: undefined } }));
  onChoice("solution", (number) => send({ solutions: { enlarge: Number(number) } }));
  savesOnClick("save-solution", "enlargedSolution");
  onClick("close-solution", () => dialog.close());
  onClick("solution-go", () => {
    send({ jump: "enlarged" });
    focus("step");
    window.scrollTo(0, 0);
  });
}

export function wireSolutions(): void {
  mount(markup);
  wireEnlarging();
  onChoice("turn", (pages) => send({ solutions: { turn: Number(pages) } }));
  onSubmit("solution-number", "go-solution", (find) => send({ solutions: { find } }));
  onClick("all-solutions", () => filter("all"));
  onPick(
    "finals",
    () => !isProjecting(),
    (cell) => filter({ endingOn: cell }),
  );
  savesOnClick("save-solutions", "solutions", () => send({ drive: "pause" }));
  savesOnClick("save-finals", "finals");
  savesOnClick("save-matrix", "matrix");
}
