// The controls of the solutions box, and the window that shows one solution large.
import { byId, field, mount, onChoice, onClick, onSubmit } from "../dom";
import { save } from "../files";
import { onPick } from "../grid";
import { send, watch } from "../session";
import { isProjecting } from "../stage/display";
import markup from "./markup.html";

function filter(command: percorsi.Browse): void {
  send({ solutions: command });
  byId("solutions-panel").scrollIntoView({ block: "nearest" });
}

function wireEnlarging(): void {
  const dialog = byId<HTMLDialogElement>("solution-dialog");
  watch(
    ({ enlarged }) => enlarged,
    (enlarged) => (enlarged ? dialog.showModal() : dialog.close()),
  );
  dialog.addEventListener("close", () => dialog.open || send({ solutions: { enlarge: undefined } }));
  onChoice("solution", (number) => send({ solutions: { enlarge: Number(number) } }));
  onClick("save-solution", () => save("enlargedSolution"));
  onClick("solution-go", () => {
    send({ jump: "enlarged" });
    byId("step").focus();
    byId("demo").scrollIntoView();
  });
}

export function wireSolutions(): void {
  mount(markup);
  wireEnlarging();
  onChoice("turn", (pages) => send({ solutions: { turn: Number(pages) } }));
  onSubmit("find-solution", () => send({ solutions: { find: field("solution-number").value } }));
  onClick("all-solutions", () => filter("all"));
  onPick(
    "finals",
    () => !isProjecting(),
    (cell) => filter({ endingOn: cell }),
  );
  onClick("save-solutions", () => send({ drive: "pause" }) && save("solutions"));
  onClick("save-finals", () => save("finals"));
  onClick("save-matrix", () => save("matrix"));
}
