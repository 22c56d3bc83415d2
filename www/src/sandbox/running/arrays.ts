// What the program writes to its own arrays. One of them may be its board, which is then copied cell by cell.
import { changeCell } from "./board";
import { addCycleWithoutBoard } from "./cycles";
import { fail } from "./ending";
import { board, input, isRecursing, lastWritten, run } from "./state";
import { type Grid, isGrid, survey, surveyWrite, tokenOf } from "./survey";
import { traceWrite } from "./trace";

/** How many writes there have been to an array of arrays. */
let gridWrites = 0;
/** The array that is the board, from its first write on. */
let followed: Grid | undefined;
let free: unknown;
/** For each write in the text, whether it has written to the board. */
const writesBoard: boolean[] = [];

const isFree = (value: unknown, place: percorsi.ArrayBoard): boolean =>
  value === free || (!value && tokenOf(value) === place.free);

/** The cell that an element stands for, if it is on the board. */
function cellAt(row: number, column: number, { top, left, isTransposed }: percorsi.ArrayBoard): number | undefined {
  const { width, height } = input.setup;
  const x = isTransposed ? row - top : column - left;
  const y = isTransposed ? column - left : row - top;
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
}

function writeCell(cell: number, value: unknown, place: percorsi.ArrayBoard): void {
  const frees = isFree(value, place);
  if (input.program.usesMatrix) {
    if (!frees) board.ownPositions++;
    return;
  }
  if (run.isTracing) traceWrite(cell, frees, typeof value === "number" ? value : 1);
  if (frees !== (board.matrix[cell] === 0)) changeCell(cell, frees ? 0 : board.filled + 1);
}

/** Follows an array from now on. The board becomes what that holds, but for the element that is being written. */
function follow(grid: Grid, written: number | undefined, place: percorsi.ArrayBoard): void {
  followed = grid;
  const cells: { cell: number; value: unknown }[] = [];
  grid.forEach((values, row) => {
    for (let column = 0; column < (values?.length ?? 0); column++) {
      const cell = cellAt(row, column, place);
      if (tokenOf(values[column]) === place.free) free = values[column];
      if (cell !== undefined && input.setup.open[cell]) cells.push({ cell, value: values[column] });
    }
  });
  const isFilled = (cell: number): boolean => board.matrix[cell] !== 0;
  const freed = cells.filter(({ cell, value }) => isFilled(cell) && (cell === written || isFree(value, place)));
  freed.sort((one, other) => board.matrix[other.cell] - board.matrix[one.cell]);
  for (const { cell } of freed) writeCell(cell, free, place);
  const filled = cells.filter(({ cell, value }) => !isFilled(cell) && cell !== written && !isFree(value, place));
  filled.sort((one, other) => Number(one.value) - Number(other.value));
  for (const { cell, value } of filled) writeCell(cell, value, place);
}

function writeBoard(row: number, column: number, place: percorsi.ArrayBoard, grid: Grid): void {
  const value = grid[row][column];
  const cell = cellAt(row, column, place);
  if (cell !== undefined && input.setup.open[cell]) writeCell(cell, value, place);
  else if (!isFree(value, place) && board.filled > 0) fail({ offBoard: `${place.name}[${row}][${column}]` });
}

/** Whether a search is under way on this array, so that giving an element this value fills a cell. */
export function fillsBoard(grid: unknown, value: unknown): boolean {
  const { board: place, isJudged } = input.setup;
  return isJudged && place !== undefined && grid === followed && board.filled > 0 && !isFree(value, place);
}

/** The program has written `values[column]`, at its write with this number. `values` is `grid[row]`, if the text says so. */
export function noteElement(write: number, values: unknown, column: unknown, grid: unknown, row: unknown): void {
  lastWritten.row = values;
  lastWritten.column = column;
  if (!run.hasBoard) addCycleWithoutBoard();
  const place = input.setup.board;
  if (typeof column !== "number") return;
  if (grid === followed && followed && place) {
    writesBoard[write] = true;
    writeBoard(Number(row), column, place, followed);
    return;
  }
  const isInGrid = isGrid(grid, values) && typeof row === "number";
  if (isInGrid) gridWrites++;
  if (survey.isOn) surveyWrite(write, gridWrites, values, column, isInGrid ? grid : undefined);
  if (!place) return;
  // A recursion may give each call its own copy of the board.
  if (isInGrid && (followed ? writesBoard[write] && isRecursing() : gridWrites === place.firstWrite)) {
    writesBoard[write] = true;
    follow(grid, cellAt(row, column, place), place);
  }
  const index = followed?.indexOf(values as Grid[number]) ?? -1;
  if (followed && index >= 0) writeBoard(index, column, place, followed);
}
