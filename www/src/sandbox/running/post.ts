// The reports to the page, which go in batches.

import { board, input, now, run, STOP } from "./state";

/** `numbers` holds the new solutions, or the new events of a trace. */
export type Message = { report: percorsi.RunReport; numbers: Float64Array };

/** The speed at which the judge checks solutions. A worker cannot wait for the page, so it sends them no faster. */
const CELLS_IN_A_MILLISECOND = 1500;

/** The numbers in one message, so that the page never takes long over one. */
const NUMBERS_IN_A_BATCH = 20_000;

// These are saved here, because `removeGlobals` takes them from the global scope.
const postMessage: (message: Message) => void = self.postMessage.bind(self);
const close: () => void = self.close.bind(self);

// What has been gathered for the next message.
let numbers: number[] = [];
let report: Partial<percorsi.RunReport> = {};
let lastPost = now();

export const sinceLastPost = (): number => now() - lastPost;

/** Sends all that has been gathered, together with these fields. */
export function post(fields: Partial<percorsi.RunReport> = {}): void {
  if (run.isOver) return;
  const solutionCells = run.isTracing ? 0 : numbers.length;
  while (sinceLastPost() < solutionCells / CELLS_IN_A_MILLISECOND) {
    // The program is in the middle of a call, so the only way to wait is to spin.
  }
  const firstSolution = board.solutions - solutionCells / (board.matrix.length + 1);
  postMessage({
    report: { snapshots: [], done: false, isAlone: run.isAlone, firstSolution, ...report, ...fields },
    numbers: new Float64Array(numbers),
  });
  numbers = [];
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
  const isWanted = input.setup.isJudged && !run.isTracing && board.solutions > input.request.knownSolutions;
  if (isWanted) addNumbers([run.cycle, ...board.matrix]);
}

export function addNumbers(added: number[]): void {
  numbers.push(...added);
  if (numbers.length > NUMBERS_IN_A_BATCH) post();
}

export function addTracedCall(text: string): void {
  report.tracedCalls ??= [];
  report.tracedCalls.push(text);
}

/** Posts the last report, and leaves the program. */
export function quit(fields: Partial<percorsi.RunReport> = {}): never {
  post({ ...fields, done: true });
  run.isOver = true;
  close();
  throw STOP;
}
