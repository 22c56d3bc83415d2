// Conta: exact counts, and any solution by its number.
import "./style.css";
import { buttons, mount, onChoice, onSubmit, onValue } from "../../dom";
import { savesOnClick } from "../../files";
import { onPick } from "../../grid";
import { send } from "../../session";
import markup from "./markup.html";

export function wireCount(): void {
  mount(markup);
  buttons({
    count: { count: { start: "finals" } },
    "count-starts": { count: { start: "starts" } },
    "undo-square": { links: "undo" },
    "cancel-count": { count: "cancelTable" },
    "count-anyway": { count: "allowMemory" },
    "count-random": { count: "randomSolution" },
    "cancel-numbered": { count: "cancelSolution" },
    "numbered-anyway": { count: "allowMemory" },
    "search-from-solution": { count: "handOver" },
  });
  onSubmit("count-number", "count-solution", (solution) => send({ count: { solution } }));
  onValue("numbered-level", "input", (level) => send({ count: { level: Number(level) } }));
  onChoice("side", (side) => send({ puzzle: { square: Number(side) } }));
  onPick(
    "count-grid",
    () => true,
    (cell) => send({ count: { pick: cell } }),
  );
  savesOnClick("save-count", "countTable");
  savesOnClick("save-numbered", "numberedSolution");
}
