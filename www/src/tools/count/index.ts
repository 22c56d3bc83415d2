// Conta: exact counts.
import "./style.css";
import { buttons, mount, onChoice } from "../../dom";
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
  });
  onChoice("side", (side) => send({ edit: { square: Number(side) } }));
  onPick(
    "count-grid",
    () => true,
    (cell) => send({ count: { pick: cell } }),
  );
  savesOnClick("save-count", "countTable");
}
