// The programs that differ from a right one by one token, or by one line left out.

/** Texts and `#include` lines are tokens too, so that nothing inside them is changed. */
const TOKEN = /"[^"]*"|`[^`]*`|#include.*|\w+|[=!]==|[-+<>=!]=|&&|\|\||\+\+|--|<<|=>|\S/g;

const REPLACEMENTS = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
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
  and: ["or"],
  or: ["and"],
  not: [""],
  True: ["False"],
  False: ["True"],
  continue: ["break"],
  of: ["in"],
};

/** Names that a pupil takes one for the other. */
const PAIRS = ["r c", "a b", "x y", "i j", "dx dy", "dr dc", "X Y", "DX DY", "RIGHE COLONNE"].map((pair) =>
  pair.split(" "),
);

function replacementsFor(text) {
  if (/^\d+$/.test(text)) return [Number(text) + 1, Number(text) - 1].filter((value) => value >= 0).map(String);
  const pair = PAIRS.find((names) => names.includes(text));
  return pair ? pair.filter((name) => name !== text) : Object.hasOwn(REPLACEMENTS, text) ? REPLACEMENTS[text] : [];
}

/** Each has its text, and a name that says what was changed. A line that is left out stays as an empty one. */
export function mutantsOf(program, language) {
  const mutants = [];
  for (const { 0: text, index } of program.matchAll(TOKEN)) {
    const before = program.slice(0, index).split("\n");
    for (const other of replacementsFor(text)) {
      const changed = `${program.slice(0, index)}${other} ${program.slice(index + text.length)}`;
      mutants.push({ name: `${before.length}:${before.at(-1).length} «${text}» → «${other}»`, text: changed });
    }
  }
  const lines = program.split("\n");
  lines.forEach((line, at) => {
    const isStatement = language === "python" ? /[^:\s]$/.test(line) : line.trim().endsWith(";");
    if (isStatement) mutants.push({ name: `no line ${at + 1}`, text: lines.with(at, "").join("\n") });
  });
  return mutants;
}
