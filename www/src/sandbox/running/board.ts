// What the program does to its board: filling a cell, freeing one, and reaching a solution.
import { noteChange, noteSolution, noteWrite } from "./capture";
import { beforeChange } from "./cycles";
import { end } from "./ending";
import { addSolution } from "./post";
import { board, input, isRecursing, run, STOP } from "./state";
import { traceReport } from "./trace";

/** A program that has filled this many cells has defined its moves, if it ever will. They are read then. */
const POSITIONS_BEFORE_MOVES = 1000;

/** The call that last changed the board. */
const lastWriter = { callCount: -1, depth: 0 };
let wasLastAFill = false;

/** What one number in one slot adds to the board's hash. */
export const hashOf = (slot: number, value: number): number =>
  Math.imul(Math.imul(slot + 1, 0x9e3779b1) ^ (slot << 7), value * 4099);

/** Whether the call that is running has changed the board, and has made no call since. */
export const hasJustChanged = (): boolean => lastWriter.callCount === run.callCount && lastWriter.depth === run.depth;

/** Gives a cell a number that it does not have, or 0 to free it. */
export function changeCell(cell: number, value: number): void {
  const { matrix, size } = board;
  const before = matrix[cell];
  beforeChange();
  matrix[cell] = value;
  board.hash = (board.hash + hashOf(cell, value - before)) | 0;
  board.hasMetDeadEnd ||= value === 0 && wasLastAFill && board.filled < size;
  wasLastAFill = value !== 0;
  if (before === 0) board.filled++;
  if (value === 0) board.filled--;
  board.level = Math.max(0, Math.min(size, value === 0 ? before - 1 : value));
  board.change = value === 0 ? { freed: cell } : { wrote: [cell, value] };
  lastWriter.callCount = run.callCount;
  lastWriter.depth = run.depth;
  noteWrite();
  noteChange(cell);
  if (value === 0) return;
  board.positions++;
  board.hasRecursed ||= isRecursing();
  if (board.positions === POSITIONS_BEFORE_MOVES) input.program.checkMoves();
  if (before === 0 && board.filled >= size - 1 && !input.program.reportsByCall) noteNearlyFull(cell);
}

const mayEndOn = (cell: number): boolean => (input.setup.end ?? cell) === cell;

/** A program that does not call the page's `soluzione` reaches a solution when its board is full. */
function noteNearlyFull(head: number): void {
  const { matrix } = board;
  if (board.filled === board.size) {
    // A program that marks its cell again for each move fills the same board several times in a row.
    const isSameAsLatest = board.latest?.[1].every((number, cell) => number === matrix[cell]);
    if (mayEndOn(head) && !isSameAsLatest) report();
  } else if (board.solutions === 0) {
    const { width, open } = input.setup;
    const last = matrix.findIndex((number, cell) => number === 0 && open[cell]);
    const across = (last % width) - (head % width);
    const down = Math.floor(last / width) - Math.floor(head / width);
    if (mayEndOn(last) && input.program.moves().some(([dx, dy]) => dx === across && dy === down)) board.nearSolutions++;
  }
}

/** Reports the board as a solution. */
export function report(): void {
  if (run.isOver) throw STOP;
  if (board.solutions === 0) input.program.checkMoves();
  if (run.isTracing) traceReport();
  if (board.solutions + 1 === input.request.flawedSolution) end();
  board.solutions++;
  board.hash = (board.hash + 1) | 0;
  board.finals[Math.max(0, board.matrix.indexOf(board.size))]++;
  board.latest = [run.cycle, Array.from(board.matrix)];
  board.change = "solution";
  addSolution();
  noteWrite();
  noteSolution();
}
