// Stampa una verifica.
import "./style.css";
import { field, mount, onClick } from "../../dom";
import { printExport } from "../../printing";
import { send } from "../../session";
import markup from "./markup.html";

function printPaper(): void {
  const rows = field("paper-rows").value;
  const seed = field("paper-seed").value;
  const isShort = field("paper-short").checked;
  if (send({ paper: { rows, seed, isShort } })) printExport("paper");
}

export function wirePaper(): void {
  mount(markup);
  // A pupil who opens the same page must not find the teacher's test there.
  field("paper-seed").value = String(1000 + Math.floor(Math.random() * 9000));
  onClick("print-paper", printPaper);
}
