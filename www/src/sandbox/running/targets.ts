// Whether the run has reached the target at which a request is to halt.
import { board, input } from "./state";

function isDeadEnd(cell: number): boolean {
  const { width, height, open } = input.setup;
  const isFree = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && open[y * width + x] && board.matrix[y * width + x] === 0;
  const canMove = input.program.moves().some(([dx, dy]) => isFree((cell % width) + dx, Math.floor(cell / width) + dy));
  return board.filled < board.size && !canMove;
}

/** Asked after each change to the matrix. */
export function isReached(target: percorsi.Target, cell: number): boolean {
  if (target === "deadEnd") return board.matrix[cell] !== 0 && isDeadEnd(cell);
  return "below" in target && board.level < target.below;
}
