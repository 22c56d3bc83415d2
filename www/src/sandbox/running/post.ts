// The reports to the page, which go in batches.

import { now } from "./environment";
import { board, input, run, STOP } from "./state";

export type Message = { report: percorsi.RunReport; solutions: Float64Array };

/** The speed at which the judge checks solutions. A worker cannot wait for the page, so it sends them no faster. */
const CELLS_IN_A_MILLISECOND = 1500;

/** The cells of the solutions in one message, so that the page never takes long over one. */
const CELLS_IN_A_BATCH = 20_000;

// These are saved here, because `isolate` removes them from the global scope.
const postMessage: (message: Message) => void = self.postMessage.bind(self);
const close: () => void = self.close.bind(self);

// What has been gathered for the next message.
let solutions: number[] = [];
let report: Partial<percorsi.RunReport> = {};
let lastPost = now();

export const sinceLastPost = (): number => now() - lastPost;

/** Sends all that has been gathered, together with these fields. */
export function post(fields: Partial<percorsi.RunReport> = {}): void {
  if (run.isOver) return;
  while (sinceLastPost() < solutions.length / CELLS_IN_A_MILLISECOND) {
    // The program is in the middle of a call, so the only way to wait is to spin.
  }
  const firstSolution = board.solutions - solutions.length / (board.matrix.length + 1);
  postMessage({
    report: { snapshots: [], done: false, firstSolution, ...report, ...fields },
    solutions: Float64Array.from(solutions),
  });
  solutions = [];
  report = {};
  lastPost = now();
}

export function addSnapshot(snapshot: percorsi.EncodedSnapshot): void {
  report.snapshots ??= [];
  report.snapshots.push(snapshot);
}

export function addMoves(moves: percorsi.OwnMoves): void {
  report.moves = moves;
}

/** Adds the solution that has just been counted, unless the page has it: its cycle, and then its matrix. */
export function addSolution(): void {
  if (board.solutions <= input.request.knownSolutions) return;
  solutions.push(run.cycle, ...board.matrix);
  if (solutions.length > CELLS_IN_A_BATCH) post();
}

/** Posts the last report, and leaves the program. */
export function quit(fields: Partial<percorsi.RunReport> = {}): never {
  post({ ...fields, done: true });
  run.isOver = true;
  close();
  throw STOP;
}
