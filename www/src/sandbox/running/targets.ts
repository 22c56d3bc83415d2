// Whether the run has reached the target at which a request is to halt.
import { moves } from "./moves";
import { board, input } from "./state";

/** A node of the tree of solutions that the program never reports. It maps each next cell to the node for that cell. */
type Branch = Map<number, Branch>;

/** For each level, the node that the program's path has reached, if that path leads to a missing solution. */
const onTheWay: (Branch | undefined)[] = [];

export function setMissingSolutions(paths: number[][]): void {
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
  const { width, height, open } = input.setup;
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
  // A cell on the way to a missing solution has been freed, so that solution is lost.
  return value === 0 && before > 0 && onTheWay[before] !== undefined;
}
