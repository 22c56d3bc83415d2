// The reports to the page, which go in batches.
import { board, given, run, STOP } from "./state";
import { now } from "./world";

export type Message = { report: percorsi.RunReport; solutions: Float64Array };

/** A worker cannot wait for the page, so it keeps to what the judge can check: this many cells in a millisecond. */
const CELLS_IN_A_MILLISECOND = 1500;

/** The cells of the solutions in one message, so that the page never takes long over one. */
const CELLS_IN_A_BATCH = 20_000;

const postMessage: (message: Message) => void = self.postMessage.bind(self);
const close: () => void = self.close.bind(self);

let solutions: number[] = [];
let report: Partial<percorsi.RunReport> = {};
let lastPost = now();

export const sinceLastPost = (): number => now() - lastPost;

export function post(news: Partial<percorsi.RunReport> = {}): void {
  if (run.over) return;
  while (sinceLastPost() < solutions.length / CELLS_IN_A_MILLISECOND);
  const firstSolution = board.solutions - solutions.length / (board.matrix.length + 1);
  postMessage({
    report: { snapshots: [], done: false, firstSolution, ...report, ...news },
    solutions: Float64Array.from(solutions),
  });
  [solutions, report, lastPost] = [[], {}, now()];
}

export function addFrame(still: percorsi.EncodedSnapshot): void {
  report.snapshots ??= [];
  report.snapshots.push(still);
}

export function addMoves(moves: percorsi.OwnMoves): void {
  report.moves = moves;
}

/** Adds the solution that has just been counted, unless the page has it: its cycle, and then its matrix. */
export function addSolution(): void {
  if (board.solutions <= given.errand.knownSolutions) return;
  solutions.push(run.cycle, ...board.matrix);
  if (solutions.length > CELLS_IN_A_BATCH) post();
}

/** Posts the last report, and leaves the program. */
export function quit(news: Partial<percorsi.RunReport> = {}): never {
  post({ ...news, done: true });
  run.over = true;
  close();
  throw STOP;
}
