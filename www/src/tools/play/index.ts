// Gioca: the controls of the game played by hand.
import "./style.css";
import { buttons, byId, mount, onClick } from "../../dom";
import { onPick, point } from "../../grid";
import { send, status, watch } from "../../session";
import { drive } from "../../stage/controls";
import markup from "./markup.html";

function pointAtPiece(): void {
  const { cursor } = status();
  if (cursor) point("matrix", cursor);
}

export function wirePlay(): void {
  mount(markup);
  watch(({ cursor }) => cursor, pointAtPiece);
  onPick(
    "matrix",
    () => status().tool === "play",
    (cell) => send({ play: { pick: cell } }) && pointAtPiece(),
  );
  onClick("hand-over", () => drive("run"));
  buttons({
    "take-back": { drive: "back" },
    "play-again": { drive: "reset" },
    coach: { play: "toggleCoach" },
    "coach-undo": { play: "undoFatal" },
    "clear-path": { edit: "clearPath" },
  });
  // After a click, the arrows and Enter go on playing. So they do if the button that was pressed goes away.
  byId("pane-play").addEventListener("click", ({ detail, target }) => {
    const pressed = target instanceof HTMLButtonElement || target instanceof HTMLInputElement ? target : null;
    if (pressed && (detail > 0 || pressed.id === "coach-undo") && status().tool === "play") {
      byId("matrix").focus({ preventScroll: true });
    }
  });
}
