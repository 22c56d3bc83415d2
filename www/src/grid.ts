// Picking a cell of a grid, by pointer or by keyboard.
import { byId } from "./dom";
import { isChosen } from "./focus";

export type Cell = [x: number, y: number];

const STEPS: Record<string, Cell> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** Where the keyboard's cursor is in each grid. */
const cursors = new Map<string, Cell>();

/** Moves the cursor to a cell, if there is one there. */
export function point(id: string, [x, y]: Cell): Element | null {
  const cell = byId(id).querySelector(`[data-x="${x}"][data-y="${y}"]`);
  if (!cell) return null;
  cursors.set(id, [x, y]);
  byId(id).querySelector("[data-cursor]")?.removeAttribute("data-cursor");
  cell.toggleAttribute("data-cursor", true);
  byId("pointed").textContent = `(${x}, ${y}) ${cell.textContent}`;
  return cell;
}

/** Moves a grid's cursor by an arrow, or picks its cell by Enter. Tells whether the key was one of those. */
export function handleGridKey(id: string, key: string, pick: (cell: Cell) => unknown): boolean {
  const [x, y] = cursors.get(id) ?? [1, 1];
  const step = STEPS[key];
  if (step) point(id, [x + step[0], y + step[1]]);
  else if (key === "Enter") pick([x, y]);
  return step !== undefined || key === "Enter";
}

/** `isActive` tells whether picking means something now. */
export function onTap(id: string, isActive: () => boolean, pick: (cell: Cell) => unknown): void {
  byId(id).addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest<HTMLElement>("[data-x]");
    if (!element || !isActive()) return;
    const cell: Cell = [Number(element.dataset.x), Number(element.dataset.y)];
    point(id, cell);
    pick(cell);
  });
}

/** The same, and by keyboard too. `home` is where the cursor starts. */
export function onPick(id: string, isActive: () => boolean, pick: (cell: Cell) => unknown, home: Cell = [1, 1]): void {
  const grid = byId(id);
  onTap(id, isActive, pick);
  // The board may have shrunk from under the cursor.
  grid.addEventListener("focus", () => isActive() && (point(id, cursors.get(id) ?? home) ?? point(id, home)));
  grid.addEventListener("keydown", (event) => {
    if (!isActive() || !isChosen(grid) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (handleGridKey(id, event.key, pick)) event.preventDefault();
  });
}
