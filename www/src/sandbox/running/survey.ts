// The survey: a short run that lists what the program writes to each array of arrays. From it the page tells which is
// the board.
import { quit } from "./post";
import { input, isRecursing, run } from "./state";

export type Grid = ArrayLike<unknown>[];

/** It ends at the first of these limits. A search has been over its whole board long before. */
const MOST_STEPS = 400_000;
const MOST_WRITES = 12_000;

/** It also ends after this many writes in a recursion, where no array is being prepared any more. */
const MOST_WRITES_IN_RECURSION = 1500;

const MOST_GRIDS = 12;
const MOST_SIDE = 200;

type Surveyed = { array: Grid; report: percorsi.SurveyedGrid };

export const survey = { isOn: false };

const grids: Surveyed[] = [];
/** For each write in the text, the grid that it wrote to last. */
const lastGridOf: Surveyed[] = [];
let writeCount = 0;
let writesInRecursion = 0;

export const isGrid = (grid: unknown, row: unknown): grid is Grid =>
  Array.isArray(grid) && (Array.isArray(row) || ArrayBuffer.isView(row));

/** A value as text. The values that a program uses for one another, such as 0 and false, have the same. */
export function tokenOf(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (typeof value === "boolean") return value ? "1" : "0";
  return typeof value === "object" || typeof value === "function" ? "object" : String(value).slice(0, 20);
}

function eachElement(grid: Grid, visit: (row: number, column: number, token: string) => void): void {
  for (let row = 0; row < Math.min(grid.length, MOST_SIDE); row++) {
    const length = Math.min(grid[row]?.length ?? 0, MOST_SIDE);
    for (let column = 0; column < length; column++) visit(row, column, tokenOf(grid[row][column]));
  }
}

/** The element that has just been written no longer tells what it held. */
function newGrid(write: number, array: Grid, written: [number, number]): Surveyed {
  const elements: [number, number, string][] = [];
  eachElement(array, (row, column, token) => {
    if (row !== written[0] || column !== written[1]) elements.push([row, column, token]);
  });
  const report = { name: input.program.writes[write].name, elements, writes: [], isCopied: false, hasSharedRow: false };
  grids.push({ array, report });
  return grids[grids.length - 1];
}

/** Takes a copy for the array that it was made from, and lists what differs between them as writes. */
function takeCopy(known: Surveyed, copy: Grid, write: percorsi.Write): Surveyed {
  eachElement(copy, (row, column, value) => {
    const isWritten = row === write.row && column === write.column;
    const differs = !isWritten && value !== tokenOf(known.array[row]?.[column]);
    if (differs) known.report.writes.push({ ...write, row, column, value });
  });
  known.array = copy;
  known.report.isCopied = true;
  return known;
}

/** `number` counts the writes to any array of arrays. With no `grid`, the text names only the row. */
export function surveyWrite(site: number, number: number, values: unknown, column: number, grid?: Grid): void {
  const array = grid ?? grids.find(({ array }) => array.includes(values as Grid[number]))?.array;
  if (!array || !Number.isInteger(column) || Math.abs(column) > MOST_SIDE) return;
  const row = array.indexOf(values as Grid[number]);
  if (row < 0 || row > MOST_SIDE) return;
  const write = { number, row, column, value: tokenOf(array[row][column]), site };
  let known = grids.find((one) => one.array === array);
  if (!known && lastGridOf[site] && isRecursing()) known = takeCopy(lastGridOf[site], array, write);
  if (!known && grids.length < MOST_GRIDS) known = newGrid(site, array, [row, column]);
  if (!known) return;
  lastGridOf[site] = known;
  known.report.writes.push(write);
  known.report.hasSharedRow = array.lastIndexOf(values as Grid[number]) !== row;
  writeCount++;
  if (isRecursing()) writesInRecursion++;
  endSurveyIfDue();
}

export function endSurvey(): never {
  const { writes, usesMatrix, sharedRowLine } = input.program;
  const lines = writes.map(({ sourceLine }) => sourceLine);
  quit({ survey: { grids: grids.map(({ report }) => report), lines, usesMatrix, sharedRowLine: sharedRowLine() } });
}

export function endSurveyIfDue(): void {
  const isDue = run.step > MOST_STEPS || writeCount > MOST_WRITES || writesInRecursion > MOST_WRITES_IN_RECURSION;
  if (survey.isOn && isDue) endSurvey();
}
