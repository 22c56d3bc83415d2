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
import { wireRunner } from "./runner";

async function openChosen(): Promise<void> {
  const file = field("program-file").files?.[0];
  if (!file) return;
  await openFile(file);
  field("program-file").value = "";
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
  onValue<percorsi.Exercise>("exercise", "change", (exercise) => send({ lab: { choose: exercise } }));
  onValue<percorsi.Language>("program-language", "change", (language) => send({ setNotation: language }));
  onValue("program-input", "input", (writeInput) => send({ lab: { writeInput } }));
  buttons({
    hint: { lab: "hint" },
    "show-earlier": { lab: "toggleEarlier" },
    "close-file": { lab: "closeFile" },
    "adopt-file": { lab: "adoptFile" },
    "restart-program": { lab: "restart" },
    "blank-program": { lab: "blank" },
  });
  onValue("judge-on", "change", () => send({ lab: { switchJudge: field("judge-on").checked } }));
  onValue("board-array", "change", (pickBoard) => send({ lab: { pickBoard } }));
  onChoice("reopen", (reopen) => send({ lab: { reopen } }) && focus("show-earlier"));
  onChoice("delete", deleteEarlier);
  savesOnClick("save-program", "program", () => send({ lab: "prepareFile" }));
  savesOnClick("save-plain", "plainProgram");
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
