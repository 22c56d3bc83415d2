// Correggi le consegne: files that are chosen, dropped or pasted, the table of results, and one pupil's work.
import "./style.css";
import "./review.css";
import { copy } from "../../clipboard";
import { buttons, byId, field, mount, onChoice, onClick, onValue } from "../../dom";
import { openFile, savesOnClick } from "../../files";
import { focus } from "../../focus";
import { printExport } from "../../printing";
import { send, status } from "../../session";
import { filesInFolder } from "./folders";
import { type FileAtPath, IntakeError, isZip, readFiles } from "./intake";
import markup from "./markup.html";

const atPath = (file: File): FileAtPath => ({ path: file.webkitRelativePath || file.name, file });

async function take(files: FileAtPath[], folders: DataTransferItem[] = []): Promise<void> {
  try {
    const inFolders = await Promise.all(folders.map(filesInFolder));
    send({ marking: { addFiles: await readFiles([...files, ...inFolders.flat()]) } });
  } catch (error) {
    if (!(error instanceof IntakeError)) throw error;
    send({ marking: { refuse: error.refusal } });
  }
}

function addText(paste: string): boolean {
  const isAccepted = send({ marking: { paste } });
  if (isAccepted) field("pasted-hand-ins").value = "";
  return isAccepted;
}

/** While the hand-ins are on show, what is pasted outside a grade or a comment is meant for them. */
function paste(event: ClipboardEvent): void {
  const isFeedback = event.target instanceof Element && event.target.matches("[data-grade], [data-comment]");
  if (!status().marking || status().sharing || isFeedback || !event.clipboardData) return;
  const { files } = event.clipboardData;
  const text = event.clipboardData.getData("text");
  if (files.length > 0) take([...files].map(atPath));
  if (files.length > 0 || addText(text)) event.preventDefault();
}

function takeDropped(items: DataTransferItem[]): void {
  const folders = items.filter((item) => item.webkitGetAsEntry()?.isDirectory);
  const files = items.filter((item) => !folders.includes(item)).flatMap((item) => item.getAsFile() ?? []);
  const isOneFile = files.length === 1 && folders.length === 0 && !isZip(files[0].name);
  if (isOneFile && !status().marking) openFile(files[0]);
  else take(files.map(atPath), folders);
}

/** A browser would leave the page to show a file that is dropped on it. */
function wireDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") === true;
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    takeDropped([...(event.dataTransfer?.items ?? [])]);
  };
  document.addEventListener("drop", drop, true);
}

function wireChooser(buttonId: string, fieldId: string): void {
  onClick(buttonId, () => field(fieldId).click());
  onValue(fieldId, "change", async () => {
    const files = [...(field(fieldId).files ?? [])];
    if (files.length > 0) await take(files.map(atPath));
    field(fieldId).value = "";
  });
}

function giveFeedback({ target }: Event): void {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
  const { grade, comment } = target.dataset;
  if (grade) send({ marking: { grade: [grade, target.value] } });
  if (comment) send({ marking: { comment: [comment, target.value] } });
}

/** Enter in a grade goes down to the next one, as in a register. */
function goToNextGrade({ key, target }: KeyboardEvent): void {
  if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  target.closest("tr")?.nextElementSibling?.querySelector("input")?.select();
}

function wireTable(): void {
  onValue("marked-task", "change", (chooseTask) => send({ marking: { chooseTask } }));
  onChoice("table", (chooseTask) => send({ marking: { chooseTask } }));
  onChoice<percorsi.Column>("sort", (sortBy) => send({ marking: { sortBy } }) && focus(`sort-${sortBy}`));
  onChoice("remove-row", (remove) => send({ marking: { remove } }) && focus("undo-removal"));
  onChoice("undo-removal", () => send({ marking: "undoRemoval" }) && focus("marked-task"));
  onChoice("separate", (separate) => send({ marking: { separate } }));
  onClick("clear-hand-ins", () => send({ marking: "clear" }) && focus("undo-removal"));
  buttons({ "toggle-marking": { marking: "cancelOrResume" } });
  document.addEventListener("input", giveFeedback);
  byId("results").addEventListener("keydown", goToNextGrade);
  savesOnClick("save-results", "results");
  savesOnClick("save-table", "table");
  onClick("print-slips", () => printExport("slips"));
}

async function copySlip(): Promise<void> {
  field("slip-text").value = percorsi.exportPart("slipText", 0)?.text ?? "";
  send({ marking: { copied: await copy("slip-text", field("slip-text").value) } });
}

function wireReview(): void {
  onChoice("inspect", (inspect) => send({ marking: { inspect } }) && window.scrollTo(0, 0));
  buttons({ "review-previous": { marking: { inspectNext: -1 } }, "review-next": { marking: { inspectNext: 1 } } });
  onClick("print-slip", () => printExport("slips"));
  onClick("copy-slip", copySlip);
  onClick("close-hand-in", () => {
    const row = byId("review-grade").dataset.grade;
    send({ openTool: "class" });
    send({ class: "mark" });
    document.getElementById(`open-${row}`)?.focus();
  });
}

export function wireMarking(): void {
  mount(markup);
  wireChooser("choose-hand-ins", "hand-ins");
  wireChooser("choose-folder", "hand-ins-folder");
  document.addEventListener("paste", paste);
  onClick("add-pasted", () => addText(field("pasted-hand-ins").value));
  wireDrops();
  wireTable();
  wireReview();
  window.addEventListener("storage", () => send({ marking: "reload" }));
  window.addEventListener("pagehide", () => send({ marking: "leave" }));
}
