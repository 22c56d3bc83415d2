// Stampa una verifica.
import "./style.css";
import { all, byId, field, mount, onClick, onValue } from "../../dom";
import { printExport } from "../../printing";
import { send, status, watch } from "../../session";
import markup from "./markup.html";

/** Whether the test is to be printed as soon as its programs have run. */
let isAwaited = false;

function printIfReady(): void {
  if (!isAwaited || status().isMakingTest) return;
  isAwaited = false;
  const isStillWanted = byId("class-paper").offsetParent !== null;
  if (isStillWanted && percorsi.exportPart("paper", 0)) printExport("paper");
}

function printPaper(): void {
  const picked = all("#paper-questions input:checked") as HTMLInputElement[];
  const questions = picked.map(({ value }) => value as percorsi.QuestionKind);
  const rows = field("paper-rows").value;
  const seed = field("paper-seed").value;
  const isShort = field("paper-short").checked;
  isAwaited = send({ paper: { questions, rows, seed, isShort } });
  printIfReady();
}

export function wirePaper(): void {
  mount(markup);
  // A pupil who opens the same page must not find the teacher's test there.
  field("paper-seed").value = String(1000 + Math.floor(Math.random() * 9000));
  onValue<percorsi.Language>("paper-language", "change", (language) => send({ setNotation: language }));
  onClick("print-paper", printPaper);
  // The browser's print window stops the page, so it opens after the draw.
  watch(
    (status) => status.isMakingTest,
    () => setTimeout(printIfReady),
  );
}
