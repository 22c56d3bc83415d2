// Whether the run has come to what an errand looks for.
import { moves } from "./moves";
import { board, given } from "./state";

/** The solutions that the program loses, as a tree of cells. */
type Branch = Map<number, Branch>;

/** For each level, the branch that the program is on, while it is on the way to one of them. */
const onTheWay: (Branch | undefined)[] = [];

export function plantMissing(paths: number[][]): void {
  onTheWay[0] = new Map();
  for (const path of paths) {
    let branch: Branch = onTheWay[0];
    for (const cell of path) {
      const next: Branch = branch.get(cell) ?? new Map();
      branch.set(cell, next);
      branch = next;
    }
  }
}

function isDeadEnd(cell: number): boolean {
  const { width, height, open } = given.setup;
  const isFree = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && open[y * width + x] && board.matrix[y * width + x] === 0;
  const isFull = board.filled === open.filter(Boolean).length;
  return !isFull && !moves().some(([dx, dy]) => isFree((cell % width) + dx, Math.floor(cell / width) + dy));
}

/** Asked after each change to the matrix. `before` is what the cell held. */
export function isReached(target: percorsi.Target, cell: number, before: number): boolean {
  const value = board.matrix[cell];
  if (target === "deadEnd") return value !== 0 && isDeadEnd(cell);
  if ("below" in target) return board.level < target.below;
  if ("solution" in target) return false;
  if (value > 0) onTheWay[value] = onTheWay[value - 1]?.get(cell);
  // To go back from here is to give up a solution that the program never reports.
  return value === 0 && before > 0 && onTheWay[before] !== undefined;
}
