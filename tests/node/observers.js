// What programs in C++ and in Python really do, seen under `g++` and `python3` with none of the page's code.
//
// The board is replaced by one that prints each write. Errors get the names that they have in JavaScript.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newRecord } from "../programs/oracle.js";

const MOST_WRITES = 20_000;
const OPTIONS = { encoding: "utf8", maxBuffer: 1 << 28 };

/** A line that begins with @ comes from the watched board. */
function seenIn(log, watched) {
  const { seen, noteWrite } = newRecord(watched);
  for (const line of log.split("\n").filter(Boolean)) {
    const [mark, ...values] = line.split(" ");
    if (mark === "@write") noteWrite(...values.map(Number));
    else if (mark === "@shape") seen.shape = values.join("×");
    else if (mark === "@error") seen.error = values[0];
    else seen.prints.push({ line, path: seen.path });
  }
  return seen;
}

const PYTHON_OBSERVER = `
import json, sys

class Row:
    def __init__(self, index, values):
        self.index, self.values = index, values
    def __iter__(self):
        return iter(self.values)
    def __getitem__(self, column):
        return self.values[column]
    def __setitem__(self, column, value):
        global writes
        self.values[column] = value
        print("@write", self.index, column, value)
        writes += 1
        if writes > ${MOST_WRITES}:
            raise RecursionError

class Board:
    def __init__(self, rows):
        self.rows = rows
        print("@shape", len(rows), len(rows[-1]))
    def __iter__(self):
        return iter(self.rows)
    def __getitem__(self, row):
        return Row(row, self.rows[row])

NAMES = {"IndexError": "TypeError", "RecursionError": "RangeError", "IndentationError": "SyntaxError", "TypeError": "Error"}

for text in json.load(sys.stdin):
    writes = 0
    try:
        exec(text, {"Board": Board})
    except Exception as error:
        print("@error", NAMES.get(type(error).__name__, type(error).__name__))
    print("@end")
`;

export function observePython(texts, watched) {
  const at = texts[0].split("\n").findIndex((line) => line.includes(watched.after));
  const withBoard = (text) => {
    const lines = text.split("\n");
    return lines.with(at, lines[at] && `${lines[at]}; ${watched.board} = Board(${watched.board})`).join("\n");
  };
  const input = JSON.stringify(texts.map(withBoard));
  const logs = execFileSync("python3", ["-c", PYTHON_OBSERVER], { ...OPTIONS, input }).split("@end\n");
  return texts.map((_, index) => seenIn(logs[index], watched));
}

const CPP_OBSERVER = `
#include <cstdio>
#include <cstdlib>
#include <iostream>

void fail(const char* name) { printf("@error %s\\n", name); exit(0); }

int writes = 0, turns = 0;
bool turn() { if (++turns > 2000000) fail("RangeError"); return true; }

template <int ROWS, int COLUMNS> struct Board {
  int values[ROWS][COLUMNS] = {};
  bool isShown = false;
  struct Cell {
    Board& board; int row, column;
    int& value() const {
      if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) fail("TypeError");
      return board.values[row][column];
    }
    operator int() const { return value(); }
    void operator=(int number) {
      if (!board.isShown) printf("@shape %d %d\\n", ROWS, COLUMNS);
      board.isShown = true;
      value() = number;
      printf("@write %d %d %d\\n", row, column, number);
      if (++writes > ${MOST_WRITES}) fail("RangeError");
    }
  };
  struct Row { Board& board; int row; Cell operator[](int column) { return {board, row, column}; } };
  Row operator[](int row) { return {*this, row}; }
};
`;

function asNamespace(text, index) {
  const watched = text
    .replace(/#include.*/g, "")
    .replace(/^int m\[(.*)\]\[(.*)\];/m, "Board<$1, $2> m;")
    .replace("int main()", "void run()")
    .replace(/for \(int [^;]*;/g, "$& turn() &&");
  return `namespace program${index} {\n#line 1 "program${index}"\n${watched}\n}`;
}

/** All the texts become one executable, which runs the one whose index it is given. Gives the indices left out of it. */
function compileAll(texts, folder) {
  const compile = (indices, ...options) => {
    const calls = indices.map((index) => `if (atoi(words[1]) == ${index}) program${index}::run();`);
    const main = `int main(int, char** words) { setbuf(stdout, nullptr);\n${calls.join("\n")}\n}`;
    const source = join(folder, "all.cpp");
    writeFileSync(source, [CPP_OBSERVER, ...indices.map((index) => asNamespace(texts[index], index)), main].join("\n"));
    return spawnSync("g++", ["-std=c++17", "-w", ...options, source], OPTIONS);
  };
  const all = [...texts.keys()];
  const { stderr } = compile(all, "-fsyntax-only");
  const refused = new Set([...stderr.matchAll(/^program(\d+):\d+:\d+: error/gm)].map(([, index]) => Number(index)));
  const checks = ["-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error"];
  const result = compile(
    all.filter((index) => !refused.has(index)),
    ...checks,
    `-o${join(folder, "all")}`,
  );
  if (result.status !== 0) throw new Error(result.stderr);
  return refused;
}

export function observeCpp(texts, watched) {
  const folder = mkdtempSync(join(tmpdir(), "percorsi-"));
  try {
    const refused = compileAll(texts, folder);
    return texts.map((_, index) => {
      if (refused.has(index)) return seenIn("@error SyntaxError", watched);
      const { stdout, signal } = spawnSync(join(folder, "all"), [index], OPTIONS);
      // The stack has overflowed, or else a check has failed.
      const error = signal === "SIGSEGV" ? "RangeError" : "TypeError";
      return seenIn(signal ? `${stdout}\n@error ${error}` : stdout, watched);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
