// Gioca: the controls of the game played by hand.
import "./style.css";
import { buttons, mount, onClick } from "../../dom";
import { focus } from "../../focus";
import { type Cell, handleGridKey, onPick, point } from "../../grid";
import { send, status, watch } from "../../session";
import { run } from "../../stage/controls";
import { onDrag } from "./drag";
import markup from "./markup.html";

function pointAtPiece(): void {
  const { cursor } = status();
  if (cursor) point("matrix", cursor);
}

const isPlaying = (): boolean => status().tool === "play";

function pick(cell: Cell): void {
  send({ play: { pick: cell } });
  pointAtPiece();
}

/** In a game the arrows and Enter play, whichever button was clicked last. Tells whether the key was one of those. */
export function playByKey(key: string): boolean {
  if (!isPlaying() || !handleGridKey("matrix", key, pick)) return false;
  focus("matrix");
  return true;
}

export function wirePlay(): void {
  mount(markup);
  watch(({ cursor }) => cursor, pointAtPiece);
  onPick("matrix", isPlaying, pick);
  onDrag(isPlaying, (cell) => send({ play: { drag: cell } }));
  onClick("hand-over", run);
  buttons({
    "take-back": { drive: "back" },
    "play-again": { drive: "reset" },
    coach: { play: "toggleCoach" },
    "coach-undo": { play: "undoFatal" },
    "clear-path": { puzzle: "clearPath" },
  });
}
