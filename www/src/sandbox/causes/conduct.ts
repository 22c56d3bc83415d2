// Watches how the program treats the board, and notes the first sign of each mistake.
import { callAt } from "../running/frame";
import { board, given, here, run, stack } from "../running/state";

/** A cell that the search has gone back from, and that is still filled. */
type Abandoned = {
  cell: number;
  step: number;
  /** The call that ended without freeing it, if that is how it came about. */
  call?: { routine: number; text: string; sourceLine?: percorsi.SourceLine };
  /** Whether the search has looked at the board since. */
  isInTheWay: boolean;
  /** Whether it has even filled another cell. From then on, to free this one is too late. */
  isLost: boolean;
};

export const conduct = {
  abandoned: undefined as Abandoned | undefined,
  /** Where the start was given the number 0, if the next cell was then given 1. */
  fromZero: undefined as { step: number; sourceLine?: percorsi.SourceLine } | undefined,
  hasWrittenMatrix: false,
  hasReported: false,
  /** Whether a cell was filled while some function was open twice. */
  hasRecursed: false,
  hasSuspended: false,
  /** How things stood at the last solution, and how often the board has been asked about since. */
  lastSolution: { step: 0, positions: 0 },
  looksSinceSolution: 0,
  /** When the board was first full. */
  fullAt: undefined as number | undefined,
  /** When the search, having reported and then emptied the board, began again from the start. */
  restartedAt: undefined as number | undefined,
};

/** For each open call, how many cells were filled when it began. */
export const filledAtEntry: number[] = [0];

/** For each number, the cell that was last given it. */
const cellOf: number[] = [];
/** The cells that are filled, in the order in which that happened. */
const inOrder: number[] = [];
/** The level whose L last moved on since a cell was filled, and when the program first turned to a lower one. */
const tried = { level: 0, leftAt: 0 };
let zeroOnStart: typeof conduct.fromZero;

const holds = (number: number): boolean => number > 0 && board.matrix[cellOf[number]] === number;

const isOpen = (routine: number, below: number): boolean => stack.routines.lastIndexOf(routine, below) > 0;

function abandon(cell: number, call?: Abandoned["call"], step: number = run.step): void {
  conduct.abandoned ??= { cell, step, call, isInTheWay: false, isLost: false };
}

/** A call ends with more cells filled than it found. A helper may do so, but a level of a recursion should not. */
export function leavesFilled(depth: number): void {
  const routine = stack.routines[depth];
  if (conduct.abandoned || !isOpen(routine, depth - 1)) return;
  const { name, given } = callAt(depth);
  const text = `${name}(${given.map(([, value]) => value).join(", ")})`;
  abandon(inOrder[board.filled - 1], { routine, text, sourceLine: here() });
}

export function looksAtBoard(): void {
  conduct.looksSinceSolution++;
  const { abandoned } = conduct;
  if (abandoned?.isInTheWay === false)
    abandoned.isInTheWay = !abandoned.call || isOpen(abandoned.call.routine, run.top);
}

/** Before each write to the matrix, even one that changes nothing. */
export function writes(cell: number, value: number): void {
  conduct.hasWrittenMatrix = true;
  if (board.positions > 0) return;
  if (value === 1 && cell !== given.setup.start) conduct.fromZero = zeroOnStart;
  zeroOnStart = value === 0 && cell === given.setup.start ? { step: run.step, sourceLine: here() } : undefined;
}

export function fills(cell: number, value: number, cells: number): void {
  tried.level = 0;
  if (board.matrix[cell] === 0) inOrder[board.filled] = cell;
  if (board.filled + 1 === cells && board.matrix[cell] === 0) conduct.fullAt ??= run.step + 1;
  if (board.filled === 0 && conduct.hasReported && cell === given.setup.start) conduct.restartedAt ??= run.step;
  // A number that is on the board already belongs to a way that was given up, unless every cell gets the same mark.
  if (value > 1 && holds(value) && holds(value - 1)) abandon(cellOf[value]);
  if (conduct.abandoned) conduct.abandoned.isLost = true;
  if (value > 0 && value <= board.matrix.length) cellOf[value] = cell;
  for (let depth = run.top; depth > 1 && !conduct.hasRecursed; depth--) {
    conduct.hasRecursed = isOpen(stack.routines[depth], depth - 1);
  }
}

export function frees(cell: number, before: number): void {
  if (conduct.abandoned?.cell === cell && !conduct.abandoned.isLost) conduct.abandoned = undefined;
  if (holds(before + 1)) abandon(cellOf[before + 1]);
}

export function readsLevel(level: number): void {
  if (level < tried.level) tried.leftAt ||= run.step;
}

/** L moves on at a level. A program may do that just after it has filled the next one, but not once it has tried there. */
export function movesOnAt(level: number): void {
  if (level < tried.level && holds(tried.level)) abandon(cellOf[tried.level], undefined, tried.leftAt || run.step);
  tried.level = level;
  tried.leftAt = 0;
}

export function reports(): void {
  conduct.hasReported = true;
  conduct.lastSolution = { step: run.step, positions: board.positions };
  conduct.looksSinceSolution = 0;
}
