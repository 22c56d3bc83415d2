// Watches how the program treats the board, and notes the first sign of each mistake.
import { callAt } from "../running/snapshot";
import { board, currentLine, input, run, stack } from "../running/state";

/** A cell that the search has gone back from, and that is still filled. */
type Abandoned = {
  cell: number;
  step: number;
  /** The call that ended without freeing it, if that is how it came about. */
  call?: { routine: number; text: string; sourceLine?: percorsi.SourceLine };
  /** Whether the search has read the matrix since. */
  hasReadSince: boolean;
  /** Whether the search has filled another cell since. From then on, it is too late to free this one. */
  hasFilledSince: boolean;
};

export const observed = {
  abandoned: undefined as Abandoned | undefined,
  /** Where the start was given the number 0, if the next cell was then given 1. */
  fromZero: undefined as { step: number; sourceLine?: percorsi.SourceLine } | undefined,
  hasWrittenMatrix: false,
  hasReported: false,
  /** Whether a cell was filled while some function was open twice. */
  hasRecursed: false,
  /** Whether an `async` function has reached an `await`. */
  hasSuspended: false,
  lastSolution: { step: 0, positions: 0 },
  /** How many times the matrix has been read since the last solution. */
  readsSinceSolution: 0,
  /** The step at which the board was first full. */
  fullAt: undefined as number | undefined,
  /** The step at which the search, having reported and then emptied the board, began again from the start. */
  restartedAt: undefined as number | undefined,
};

/** For each open call, how many cells were filled when it began. */
export const filledAtEntry: number[] = [0];

/** For each number, the cell that was last given it. */
const cellOf: number[] = [];
/** The cells that are filled, in the order in which that happened. */
const filledInOrder: number[] = [];
/** The level whose L last moved on since a cell was filled, and the step at which the program first used a lower one. */
const lastTried = { level: 0, leftAt: 0 };
let zeroOnStart: typeof observed.fromZero;

const isOnBoard = (number: number): boolean => number > 0 && board.matrix[cellOf[number]] === number;

/** Whether a call of this routine is open at depth `below` or less. */
const isOpen = (routine: number, below: number): boolean => stack.routines.lastIndexOf(routine, below) > 0;

function noteAbandoned(cell: number, call?: Abandoned["call"], step: number = run.step): void {
  observed.abandoned ??= { cell, step, call, hasReadSince: false, hasFilledSince: false };
}

/** A call ends with more cells filled than it found. A helper may do so, but a level of a recursion should not. */
export function onReturnWithCellsFilled(depth: number): void {
  const routine = stack.routines[depth];
  if (observed.abandoned || !isOpen(routine, depth - 1)) return;
  const { name, parameters } = callAt(depth);
  const text = `${name}(${parameters.map(([, value]) => value).join(", ")})`;
  noteAbandoned(filledInOrder[board.filled - 1], { routine, text, sourceLine: currentLine() });
}

export function onMatrixRead(): void {
  observed.readsSinceSolution++;
  const { abandoned } = observed;
  if (abandoned?.hasReadSince === false)
    abandoned.hasReadSince = !abandoned.call || isOpen(abandoned.call.routine, run.depth);
}

/** Before each write to the matrix, even one that changes nothing. */
export function onMatrixWrite(cell: number, value: number): void {
  observed.hasWrittenMatrix = true;
  if (board.positions > 0) return;
  if (value === 1 && cell !== input.setup.start) observed.fromZero = zeroOnStart;
  zeroOnStart = value === 0 && cell === input.setup.start ? { step: run.step, sourceLine: currentLine() } : undefined;
}

/** Before a cell is filled. The board has `cells` cells to fill. */
export function onFill(cell: number, value: number, cells: number): void {
  lastTried.level = 0;
  if (board.matrix[cell] === 0) filledInOrder[board.filled] = cell;
  if (board.filled + 1 === cells && board.matrix[cell] === 0) observed.fullAt ??= run.step + 1;
  if (board.filled === 0 && observed.hasReported && cell === input.setup.start) observed.restartedAt ??= run.step;
  // A number that is on the board already belongs to a path that was given up, unless every cell gets the same mark.
  if (value > 1 && isOnBoard(value) && isOnBoard(value - 1)) noteAbandoned(cellOf[value]);
  if (observed.abandoned) observed.abandoned.hasFilledSince = true;
  if (value > 0 && value <= board.matrix.length) cellOf[value] = cell;
  for (let depth = run.depth; depth > 1 && !observed.hasRecursed; depth--) {
    observed.hasRecursed = isOpen(stack.routines[depth], depth - 1);
  }
}

/** Before a cell that holds the number `before` is freed. */
export function onFree(cell: number, before: number): void {
  if (observed.abandoned?.cell === cell && !observed.abandoned.hasFilledSince) observed.abandoned = undefined;
  if (isOnBoard(before + 1)) noteAbandoned(cellOf[before + 1]);
}

export function onLevelAccess(level: number): void {
  if (level < lastTried.level) lastTried.leftAt ||= run.step;
}

/**
 * L moves on at a level. If a move has been tried at a deeper level whose cell is still filled, the search has gone
 * back without freeing that cell.
 */
export function onNextMove(level: number): void {
  if (level < lastTried.level && isOnBoard(lastTried.level))
    noteAbandoned(cellOf[lastTried.level], undefined, lastTried.leftAt || run.step);
  lastTried.level = level;
  lastTried.leftAt = 0;
}

export function onSolution(): void {
  observed.hasReported = true;
  observed.lastSolution = { step: run.step, positions: board.positions };
  observed.readsSinceSolution = 0;
}
