// What an ordinary program really does, seen with none of the page's code: it runs as it is, and its rows are watched.
import vm from "node:vm";

const MOST_WRITES = 20_000;
const MOST_PRINTS = 20_000;

/** A path of more cells has left the board for good. Each write keeps a copy of its path, so longer ones fill the memory. */
const MOST_CELLS = 500;

/** The programs are so small that one whose loops make this many turns never ends. */
const MOST_TURNS = 200_000;

const KNIGHT = [
  [1, 2],
  [2, 1],
  [-1, 2],
  [-2, 1],
  [1, -2],
  [2, -1],
  [-1, -2],
  [-2, -1],
];
const ROOK = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A cell is a text such as "2,1". The solutions are lists of cells. */
export function puzzleOf(link) {
  const keys = new URLSearchParams(link);
  const [width, height] = [Number(keys.get("w")), Number(keys.get("h"))];
  const moves = keys.get("moves") === "knight" ? KNIGHT : ROOK;
  const has = (cell) => cell.split(",").every((value, axis) => value >= 1 && value <= [width, height][axis]);
  const neighbours = (cell) => {
    const [x, y] = cell.split(",").map(Number);
    return moves.map(([dx, dy]) => `${x + dx},${y + dy}`).filter(has);
  };
  const extend = (path) => {
    if (path.length === width * height) return [path];
    return neighbours(path.at(-1)).flatMap((next) => (path.includes(next) ? [] : extend([...path, next])));
  };
  return { size: width * height, has, neighbours, solutions: extend(["1,1"]) };
}

/** In `seen`, each write has its cell, its value, whether it frees, and the cells that were filled before it, in order. */
export function newRecord({ first, free, isTransposed }) {
  const seen = { writes: [], prints: [], path: [], error: undefined, shape: undefined };
  const noteWrite = (row, column, value) => {
    const [x, y] = isTransposed ? [row, column] : [column, row];
    const cell = `${x - first + 1},${y - first + 1}`;
    const frees = value === free;
    seen.writes.push({ cell, value, frees, path: seen.path });
    if (frees) seen.path = seen.path.filter((other) => other !== cell);
    else if (!seen.path.includes(cell)) seen.path = [...seen.path, cell];
  };
  return { seen, noteWrite };
}

export function observe(text, watched, original) {
  const { board, after } = watched;
  const { seen, noteWrite } = newRecord(watched);
  const watch = (rows) => {
    seen.shape = `${rows.length}×${rows.at(-1)?.length}`;
    rows.forEach((values, row) => {
      const set = (_, column, value) => {
        noteWrite(row, Number(column), value);
        if (seen.writes.length > MOST_WRITES || seen.path.length > MOST_CELLS) throw new RangeError("endless");
        return Reflect.set(values, column, value);
      };
      rows[row] = new Proxy(values, { set });
    });
  };
  const log = (...values) => {
    const line = values.map((value) => (typeof value === "object" ? JSON.stringify(value) : value)).join(" ");
    if (seen.prints.push({ line, path: seen.path }) > MOST_PRINTS) throw new RangeError("endless");
  };
  const at = original.split("\n").findIndex((line) => line.includes(after));
  const lines = text.split("\n");
  const withWatch = lines.toSpliced(at + 1, 0, `try { watch(${board}); } catch {}`).join("\n");
  let turns = 0;
  const turn = () => {
    if (++turns > MOST_TURNS) throw new RangeError("endless");
  };
  try {
    const guarded = withWatch.replace(/while \(|for \(let [^;]*;/g, "$& turn(), ");
    vm.runInNewContext(`(function () {\n${guarded}\n})()`, { watch, turn, console: { log } });
  } catch (error) {
    seen.error = error.name;
  }
  return seen;
}
