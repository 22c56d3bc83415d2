// The mutation test, in C++.
import { test } from "node:test";
import { IN_CPP } from "../programs/other-languages.js";
import { CLAIM, checkMutants } from "./mutation.js";
import { observeCpp } from "./observers.js";
import { LONG } from "./support.js";

test(CLAIM, LONG, (t) =>
  checkMutants(t, { language: "cpp", programs: IN_CPP, observeAll: observeCpp, leastWrong: 150 }),
);
