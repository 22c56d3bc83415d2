// The mutation test, in JavaScript.
import { test } from "node:test";
import { observe } from "../programs/oracle.js";
import { ORDINARY } from "../programs/ordinary.js";
import { CLAIM, checkMutants } from "./mutation.js";
import { LONG } from "./support.js";

test(CLAIM, LONG, (t) =>
  checkMutants(t, {
    language: "js",
    programs: ORDINARY,
    observeAll: (texts, watch) => texts.map((text) => observe(text, watch, texts[0])),
    leastWrong: 300,
  }),
);
