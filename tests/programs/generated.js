// Programs of C++ made at random from a seed: variables of every number type, and statements that mix them.

const TYPES = {
  b: "bool",
  c: "char",
  uc: "unsigned char",
  s: "short",
  us: "unsigned short",
  i: "int",
  j: "int",
  u: "unsigned",
  l: "long",
  ll: "long long",
  ull: "unsigned long long",
};
const WHOLE = Object.keys(TYPES);
const LITERALS = "0 1 2 3 7 10 100 255 1000 'a' true 0x1F 017 5u 4000000000u 3ll 9007199254740993ll 7ull 40000".split(
  " ",
);
const REALS = "0.5 2.0 1e3 0.1 2.5f d f".split(" ");

function generator(seed) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const pick = (items) => items[below(items.length)];

  /** Brackets are left out at random, so that precedence is tested too. Any reading is a valid whole number. */
  function whole(depth) {
    if (depth === 0) return pick([pick(WHOLE), pick(WHOLE), pick(LITERALS), `v[${below(4)}]`]);
    const inner = () => (below(2) === 0 ? whole(depth - 1) : `(${whole(depth - 1)})`);
    return pick([
      () => `${inner()} ${pick(["+", "-", "*", "&", "|", "^"])} ${inner()}`,
      () => `${inner()} ${pick(["+", "-", "<", ">", "<=", ">=", "==", "!=", "&&", "||"])} ${inner()}`,
      () => `${inner()} ${pick(["/", "%"])} ((${inner()}) | 1)`,
      () => `((${inner()}) ${pick(["<<", ">>"])} ${below(20)})`,
      () => `${pick(["-", "+", "!", "~"])} ${inner()}`,
      () => `(${pick(Object.values(TYPES))}) ${inner()}`,
      () => `${inner()} ? ${inner()} : ${inner()}`,
      () => `(${real(depth - 1)} ${pick(["<", ">="])} ${pick(REALS)})`,
      () => `twice(${inner()})`,
    ])();
  }

  function real(depth) {
    if (depth === 0) return pick(REALS);
    return `${real(depth - 1)} ${pick(["+", "-", "*"])} ${pick([pick(REALS), `(${whole(depth - 1)}) / 4.0`])}`;
  }

  const index = () => `(${whole(1)}) & 3`;

  function statement(depth) {
    const simple = [
      () => `${pick(WHOLE)} = ${whole(2)};`,
      () => `${pick(WHOLE)} ${pick(["+=", "-=", "^=", "|=", "&="])} ${whole(1)};`,
      () => `v[${index()}] = ${whole(2)};`,
      () => `${pick(WHOLE.slice(1))}${pick(["++", "--"])};`,
      () => `${pick(["d", "f"])} = ${real(2)};`,
      () => `bump(${pick(["i", "j", `v[${index()}]`])});`,
    ];
    const inner = () => statement(depth - 1);
    const compound = [
      () => `if (${whole(2)}) ${inner()} else ${inner()}`,
      () => `for (int k = 0; k < 3; k++) { if (k == ${below(4)}) ${pick(["break", "continue"])}; ${inner()} }`,
      () => `{ int k = 2; do { ${inner()} } while (k--); }`,
      () => `switch (${index()}) { case 0: ${inner()} case 1: ${inner()} break; default: ${inner()} }`,
      () => `for (auto& x : v) x ^= ${whole(1)};`,
    ];
    return pick(depth === 0 ? simple : [...simple, ...compound])();
  }

  return { whole, real, statement };
}

/** Each line of `main` prints one line. */
export function generateCpp(seed, lineCount) {
  const { whole, real, statement } = generator(seed);
  const all = [...WHOLE, "v[0]", "v[1]", "v[2]", "v[3]", "d", "f"].map((name) => `+${name}`).join(" << ' ' << ");
  const line = () => `  ${statement(2)} cout << +(${whole(3)}) << ' ' << ${real(2)} << ' '; show();`;
  return [
    "#include <iostream>",
    "using namespace std;",
    WHOLE.map((name, at) => `${TYPES[name]} ${name} = ${at * 7 - 20};`).join(" "),
    "int v[4] = {3, -8, 21}; double d = 0.25; float f = 1.5;",
    "long twice(short x) { return x + x; }",
    "void bump(int& x) { x = x % 1000 + 1; }",
    `void show() { cout << ${all} << endl; }`,
    "int main() {",
    ...Array.from({ length: lineCount }, line),
    "}",
  ];
}
