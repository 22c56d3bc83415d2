// Brython, and the part of its library that the page ships.
import { readFileSync } from "node:fs";

/** What a program may import. `docs/languages.md` lists them, and a test imports each. */
const MODULES = [
  "math random itertools copy collections time sys",
  "__future__ abc bisect dataclasses enum functools heapq operator os re string typing",
];

/** What those import in turn. */
const SUPPORT = [
  "_ast _collections _collections_abc _functools _locale _operator _py_abc _random _string _thread _typing _weakref",
  "_weakrefset annotationlib ast copyreg genericpath keyword posix posixpath python_re reprlib stat types weakref",
];

/** The page sets the pace, and has no terminal to clear. Its clock counts steps, so that each run is the same. */
const ADDITIONS: Record<string, string> = {
  time: "def sleep(seconds):\n pass\ndef time():\n return now() / 1000\nmonotonic = perf_counter = time",
  os: "def system(command):\n return 0",
};

type Module = [extension: string, source: string, ...rest: unknown[]];

const read = (file: string): string => readFileSync(`node_modules/brython/${file}`, "utf8");

/** The modules, as JSON. */
function library(): string {
  const script = read("brython_stdlib.js");
  const all: Record<string, Module> = JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1));
  const names = [...MODULES, ...SUPPORT].flatMap((line) => line.split(" "));
  const modules = names.map((name): [string, Module] => {
    const [extension, source, ...rest] = all[name];
    return [name, [extension, `${source}\n${ADDITIONS[name] ?? ""}\n`, ...rest]];
  });
  return JSON.stringify(Object.fromEntries(modules));
}

/**
 * Declares `startBrython` and `BRYTHON_LIBRARY`. Brython's text goes in unchanged, because it evaluates code that uses its
 * own variables' names.
 */
export function brythonScript(): string {
  return [
    // Only the first line of a script can make it strict.
    '"use strict";',
    `const startBrython = (function () {\n${read("brython.min.js")}\n});`,
    `const BRYTHON_LIBRARY = ${JSON.stringify(library())};`,
  ].join("\n");
}
