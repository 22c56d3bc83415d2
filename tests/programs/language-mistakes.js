// Mistakes that belong to C++ or to Python. Each has a name, a program, its verdict as a summary, and words of the verdict.
import { IN_CPP, IN_PYTHON } from "./other-languages.js";

const CPP = IN_CPP["a global board"].text;
const PYTHON = IN_PYTHON["a global board"].text;

/** The body begins at line 4. */
const main = (body, above = "") => `#include <iostream>\nusing namespace std;${above}\nint main() {\n${body}\n}`;

/** It gets to its last line only if the worker has none of these names. */
const WAYS_OUT = `from browser import self
for name in "fetch XMLHttpRequest WebSocket indexedDB caches localStorage postMessage Worker".split():
    assert not hasattr(self, name)
assert False`;

const CPP_MISTAKES = [
  ["a board read outside", CPP.replace("r >= 0 && ", ""), "error out-of-range init:11", "-1"],
  ["an index past a vector", main("vector<int> v(3);\nv[3] = 1;"), "error out-of-range init:5", "3"],
  ["a variable with no value", main("int somma;\nsomma += 1;"), "error unset init:5", "«somma»"],
  ["an element with no value", main("int v[3];\ncout << v[1];"), "error unset init:5", "«v[1]»"],
  [
    "an int that overflows",
    main("int f = 1;\nfor (int k = 1; k < 20; k++) f *= k;"),
    "error overflow init:5",
    "long long",
  ],
  [
    "a missing return",
    main("cout << f(0);", " int f(int n) { if (n > 0) return 1; }"),
    "error missing-return init:2",
    "«f»",
  ],
  ["a missing semicolon", main("int a = 1\ncout << a;"), "error syntax init:4", "punto e virgola"],
  ["a name never declared", main("cout << totale;"), "error syntax init:4", "«totale»"],
  ["a division by zero", main("int z = 0;\ncout << 1 / z;"), "error init:5", "per zero"],
  ["a null pointer", main("int *p = NULL;\n*p = 1;"), "error init:5", "puntatore nullo"],
  ["an endless recursion", main("f(1);", " void f(int n) { f(n + 1); }"), "error endless init:2", "troppe chiamate"],
  ["n++ in the recursive call", CPP.replace("n + 1);", "n++);"), "wrong init:19", "n + 1"],
  [
    "a matrix as one array",
    main("int m[2][2] = {};\nint *p = &m[0][0];\ncout << p[3];"),
    "error unsupported init:6",
    "m[i][j]",
  ],
  ["a map", main("map<int, int> m;"), "error unsupported init:4", "map"],
  ["a template", main("", "\ntemplate <class T> T f(T a) { return a; }"), "error unsupported init:3", "template"],
  ["an exception", main("try { throw 1; } catch (int) {}"), "error unsupported init:4", "try"],
  ["a file", main('ofstream f("a.txt");'), "error unsupported init:4", "ofstream"],
  ["no input", main("int n;\ncin >> n;"), "error needs-input init:5", "Dati in ingresso"],
  ["a cell never freed", CPP.replace("  m[r][c] = 0;\n", ""), /^wrong not-freed init:/, "ne mancano 16"],
  ["Python", PYTHON, /^error other-language/, "sembra Python"],
  ["JavaScript", "let n = 1;\nconsole.log(n);", /^error other-language/, "sembra JavaScript"],
];

const PYTHON_MISTAKES = [
  [
    "a negative index into the board",
    PYTHON.replace("0 <= a < RIGHE", "a < RIGHE"),
    "error out-of-range init:8",
    "dal fondo",
  ],
  [
    "rows that are one list",
    PYTHON.replace(/m = .*/, "m = [[0] * COLONNE] * RIGHE"),
    /shared-row init:3$/,
    "stessa lista",
  ],
  [
    "an index past a list",
    "v = [1]\ntry:\n    v[3]\nfinally:\n    print(1)",
    "error out-of-range init:3",
    "IndexError",
  ],
  ["a global with no `global`", PYTHON.replace("    global trovate\n", ""), "error init:9", "UnboundLocalError"],
  ["a name never defined", "a = 1\nprint(b)", "error init:2", "NameError"],
  ["a text plus a number", "a = 1\nprint('a' + a)", "error init:2", "TypeError"],
  ["a division by zero", "def f(n):\n    return 1 // n\nf(0)", "error init:2", "ZeroDivisionError"],
  ["a missing colon", "a = 1\nif a > 0\n    print(a)", "error syntax init:2", "SyntaxError"],
  ["a wrong indentation", "a = 1\n  b = 2\nprint(a)\nprint(b)\n", "error syntax init:2", "IndentationError"],
  ["an endless recursion", "def f(n):\n    f(n + 1)\nf(1)", "error endless init:2", "RecursionError"],
  ["an error of the program's own", "raise ValueError('<b>no</b>')", "error init:1", "<b>no</b>"],
  ["a module that is not there", "import numpy", "error init:1", "itertools"],
  ["a file", "f = open('a.txt')", "error init:1", "file"],
  ["a way out through Brython", WAYS_OUT, "error init:4", "AssertionError"],
  ["no input", "n = int(input('n? '))", "error needs-input init:1", "Dati in ingresso"],
  ["a cell never freed", PYTHON.replace("    m[r][c] = 0\n", ""), /^wrong not-freed init:/, "ne mancano 16"],
  ["C++", CPP, /^error other-language/, "sembra C++"],
];

const describe = (file, rows) => rows.map(([name, text, verdict, says]) => ({ name, file, text, verdict, says }));

/** All are for the board `w=4&h=3`. */
export const LANGUAGE_MISTAKES = [...describe("a.cpp", CPP_MISTAKES), ...describe("a.py", PYTHON_MISTAKES)];
