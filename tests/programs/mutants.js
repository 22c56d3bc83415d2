// The programs that differ from a right one by one token, or by one line left out.
import { tokenizer } from "acorn";

const REPLACEMENTS = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "++": ["--"],
  "--": ["++"],
  "+=": ["="],
  "!": [""],
  true: ["false"],
  false: ["true"],
  continue: ["break"],
  of: ["in"],
};

/** Names that a pupil takes one for the other. */
const PAIRS = ["r c", "a b", "x y", "i j", "dx dy", "dr dc", "X Y", "DX DY", "RIGHE COLONNE"].map((pair) =>
  pair.split(" "),
);

function replacementsFor(token, text) {
  if (token.type.label === "num") return [token.value + 1, token.value - 1].filter((value) => value >= 0).map(String);
  const pair = PAIRS.find((names) => names.includes(text));
  return pair ? pair.filter((name) => name !== text) : Object.hasOwn(REPLACEMENTS, text) ? REPLACEMENTS[text] : [];
}

/** Each has its text, and a name that says what was changed. A line that is left out stays as an empty one. */
export function mutantsOf(program) {
  const mutants = [];
  for (const token of tokenizer(program, { ecmaVersion: "latest", locations: true })) {
    const text = program.slice(token.start, token.end);
    const { line, column } = token.loc.start;
    for (const other of replacementsFor(token, text)) {
      const changed = `${program.slice(0, token.start)}${other} ${program.slice(token.end)}`;
      mutants.push({ name: `${line}:${column} «${text}» → «${other}»`, text: changed });
    }
  }
  const lines = program.split("\n");
  lines.forEach((line, at) => {
    if (line.trim().endsWith(";")) mutants.push({ name: `no line ${at + 1}`, text: lines.with(at, "").join("\n") });
  });
  return mutants;
}
