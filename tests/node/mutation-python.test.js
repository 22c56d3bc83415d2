// The mutation test, in Python.
import { test } from "node:test";
import { IN_PYTHON } from "../programs/other-languages.js";
import { CLAIM, checkMutants } from "./mutation.js";
import { observePython } from "./observers.js";
import { LONG } from "./support.js";

test(CLAIM, LONG, (t) =>
  checkMutants(t, { language: "python", programs: IN_PYTHON, observeAll: observePython, leastWrong: 150 }),
);
