// The controls of the solutions box, and the window that shows one solution large.
import "./style.css";
import { byId, mount, onChoice, onClick, onSubmit } from "../../dom";
import { savesOnClick } from "../../files";
import { focus, showDialog } from "../../focus";
import { onPick } from "../../grid";
import { bringIntoView } from "../../scrolling";
import { send, status, watch } from "../../session";
import { isProjecting } from "../room";
import markup from "./markup.html";

function filter(command: percorsi.SolutionsCommand): void {
  send({ solutions: command });
  bringIntoView(byId("solutions-panel"));
}

/** During a run a picture is replaced between the press and the release, so its box takes the click for it. */
function onThumbnail(box: HTMLElement): void {
  const numberAt = ({ target }: Event): string | undefined =>
    (target as Element).closest<HTMLElement>("[data-solution]")?.dataset.solution;
  let pressed: string | undefined;
  box.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 ? numberAt(event) : undefined;
    if (pressed) box.setPointerCapture(event.pointerId);
  });
  const enlarge = (number: string | undefined): unknown => number && send({ solutions: { enlarge: Number(number) } });
  box.addEventListener("pointerup", ({ clientX, clientY }) => {
    const isInside = box.contains(document.elementFromPoint(clientX, clientY));
    // The window opens after the click that follows, which would otherwise land in it.
    if (isInside && status().timer) setTimeout(enlarge, 0, pressed);
  });
  box.addEventListener("click", (event) => enlarge(event.detail > 0 ? (numberAt(event) ?? pressed) : numberAt(event)));
}

function wireEnlarging(): void {
  const dialog = byId<HTMLDialogElement>("solution-dialog");
  watch(
    ({ enlarged }) => enlarged,
    (enlarged) => (enlarged ? showDialog("solution-dialog", "close-solution") : dialog.close()),
  );
  dialog.addEventListener("close", () => dialog.open || send({ solutions: { enlarge: undefined } }));
  for (const id of ["latest", "solutions"]) onThumbnail(byId(id));
  savesOnClick("save-solution", { stage: "enlargedSolution" });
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
  onSubmit(
    "solution-number",
    "go-solution",
    (find) => send({ solutions: { find } }) && bringIntoView(byId("marked-solution")),
  );
  onClick("all-solutions", () => filter("all"));
  onPick(
    "finals",
    () => !isProjecting(),
    (cell) => filter({ endingOn: cell }),
  );
  savesOnClick("save-solutions", { stage: "solutions" }, () => send({ drive: "pause" }));
  savesOnClick("save-finals", { stage: "finals" });
  savesOnClick("save-matrix", { stage: "matrix" });
}
