// Drawing the path with a finger.
import { byId } from "../../dom";
import type { Cell } from "../../grid";

/** A cell counts only this near its centre, in cells, so that a diagonal move does not catch the cells beside it. */
const NEAR = 0.42;
/** A quick stroke is followed in steps of this many cells, so that it skips none. */
const STEP = 0.2;

type Point = { x: number; y: number };

/** Where a pointer is on the matrix, in cells. Whole numbers are centres. */
function pointOf({ clientX, clientY }: PointerEvent): Point {
  const { left, top, width } = (byId("matrix").querySelector("[data-x]") as Element).getBoundingClientRect();
  return { x: (clientX - left) / width + 0.5, y: (clientY - top) / width + 0.5 };
}

const cellAt = ({ x, y }: Point): Cell => [Math.round(x), Math.round(y)];

export function onDrag(isActive: () => boolean, enter: (cell: Cell) => unknown): void {
  const matrix = byId("matrix");
  /** The stroke under way: where the pointer was, and the cell that it came to last. */
  let stroke: { at: Point; cell: Cell } | undefined;
  let dragged = false;

  function pass(point: Point): void {
    const [x, y] = cellAt(point);
    if (!stroke || Math.min(x, y) < 1 || Math.max(x, y) > 32 || Math.hypot(point.x - x, point.y - y) > NEAR) return;
    if (x === stroke.cell[0] && y === stroke.cell[1]) return;
    // Until the pointer leaves its first cell, this may yet be a click.
    if (!dragged) enter(stroke.cell);
    dragged = true;
    stroke.cell = [x, y];
    enter(stroke.cell);
  }

  matrix.addEventListener("pointerdown", (event) => {
    dragged = false;
    stroke = isActive() && event.isPrimary ? { at: pointOf(event), cell: cellAt(pointOf(event)) } : undefined;
  });
  matrix.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary || event.buttons === 0) return;
    const from = stroke.at;
    const to = pointOf(event);
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
    for (let step = 1; step <= steps; step++) {
      pass({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
    }
    stroke.at = to;
  });
  document.addEventListener("pointerup", () => {
    stroke = undefined;
  });
  matrix.addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation(), true);
}
