// Laboratorio: the exercise, the three boxes, and the pupil's files.
import "./style.css";
import { all, buttons, byId, field, mount, onChoice, onClick, onValue } from "../../dom";
import { openFile, savesOnClick } from "../../files";
import { focus } from "../../focus";
import { send, status } from "../../session";
import { wireBoxes } from "./boxes";
import { wireDebugger } from "./debugger";
import markup from "./markup.html";
import { wirePrintout } from "./printout";
import { wireVerdict } from "./reveal";
import { wireRunner } from "./runner";

/** What such a command has to say is at the top of the pane, and on a phone its button is at the bottom. */
function sendAndScrollUp(command: percorsi.LabCommand): boolean {
  const accepted = send({ lab: command });
  byId("pane-lab").scrollTop = 0;
  return accepted;
}

async function openChosen(): Promise<void> {
  const file = field("program-file").files?.[0];
  if (!file) return;
  await openFile(file);
  field("program-file").value = "";
  byId("pane-lab").scrollTop = 0;
}

function deleteEarlier(key: string): void {
  send({ lab: { delete: key } });
  // The list has been drawn again, with the button that confirms in the same place.
  const [confirm] = all("[data-delete]").filter((button) => button.dataset.delete === key);
  (confirm ?? byId("show-earlier")).focus({ preventScroll: true });
}

export function wireLab(): void {
  mount(markup);
  wireRunner();
  wireBoxes();
  wireDebugger();
  wirePrintout();
  wireVerdict();
  onValue<percorsi.Exercise>("exercise", "change", (exercise) => send({ lab: { choose: exercise } }));
  buttons({ hint: { lab: "hint" } });
  onClick("show-earlier", () => sendAndScrollUp("toggleEarlier"));
  for (const id of ["close-file", "close-hand-in"]) onClick(id, () => sendAndScrollUp("closeFile"));
  onClick("adopt-file", () => sendAndScrollUp("adoptFile"));
  onChoice("reopen", (reopen) => sendAndScrollUp({ reopen }) && focus("show-earlier"));
  onChoice("delete", deleteEarlier);
  onClick("restart-program", () => sendAndScrollUp("restart"));
  savesOnClick("save-program", "program", () => sendAndScrollUp("prepareFile"));
  onClick("open-program", () => field("program-file").click());
  onValue("program-file", "change", openChosen);
  window.addEventListener("storage", () => send({ lab: "reload" }));
  window.addEventListener("beforeunload", (event) => {
    if (!status().unsaved) return;
    event.preventDefault();
    // Before version 119, Chrome asks only if this is set.
    event.returnValue = true;
  });
}
