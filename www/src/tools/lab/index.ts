// Laboratorio: the exercise, the three boxes, and the pupil's files.
import "./style.css";
import { buttons, byId, field, mount, onClick, onValue } from "../../dom";
import { savesOnClick } from "../../files";
import { send } from "../../session";
import { beforeRunning } from "../../stage/controls";
import { indent } from "./indent";
import markup from "./markup.html";
import { wireRunner } from "./runner";

const PARTS: percorsi.Part[] = ["init", "cycle", "try"];

/** Well past what a program may take. The session refuses so much, and the rest need not be read. */
const MOST_BYTES = 1 << 20;

const box = (part: percorsi.Part): HTMLTextAreaElement => byId(`code-${part}`);
const readBox = (part: percorsi.Part): boolean => send({ lab: { write: [part, box(part).value] } });
const readBoxes = (): boolean => PARTS.every(readBox);
const withBoxes = (command: percorsi.Lab): boolean => readBoxes() && send({ lab: command });

async function openFile(): Promise<void> {
  const file = field("program-file").files?.[0];
  if (!file) return;
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  percorsi.openFile(new Uint8Array(bytes));
  field("program-file").value = "";
}

export function wireLab(): void {
  mount(markup);
  wireRunner();
  for (const part of PARTS) {
    box(part).addEventListener("keydown", (event) => indent(box(part), event));
    box(part).addEventListener("input", () => readBox(part));
  }
  beforeRunning.push(readBoxes);
  onValue<percorsi.Exercise>("exercise", "change", (exercise) => send({ lab: { choose: exercise } }));
  buttons({ hint: { lab: "hint" } });
  onClick("restart-program", () => withBoxes("restart"));
  onClick("swap-program", () => withBoxes("earlier"));
  savesOnClick("save-program", "program", () => withBoxes("prepareFile"));
  onClick("open-program", () => field("program-file").click());
  onValue("program-file", "change", openFile);
  window.addEventListener("storage", () => send({ lab: "reload" }));
}
