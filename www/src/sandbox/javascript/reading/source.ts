// The three boxes as one text, with its syntax tree.
import type { Token } from "acorn";
import { otherLanguage } from "../../languages";
import { explainSyntax } from "../causes/syntax";
import { lineAt, type ParseError, parse } from "./parser";
import { findScopes } from "./scopes";
import { descendants, type FunctionNode, isFunction, isLoop, type Node, nameIn } from "./tree";

export type Source = {
  text: string;
  tokens: Token[];
  /** Every node, in the order of the text. */
  nodes: Node[];
  /** The function that holds all three boxes, and the one that holds Ciclo di valutazione. */
  whole: FunctionNode;
  cycle: FunctionNode;
  /** The prefix of every name that the sandbox adds. It appears nowhere in the pupil's text. */
  prefix: string;
  sourceLineAt: (offset: number) => percorsi.SourceLine;
};

const PARTS: percorsi.Part[] = ["init", "cycle", "try"];

/** Why one box does not parse, if it does not. */
function faultIn(part: percorsi.Part, text: string): percorsi.Fault | undefined {
  const tokens: Token[] = [];
  try {
    parse(text, tokens);
    return undefined;
  } catch (error) {
    const other = otherLanguage(text, "js");
    if (other) return { cause: other.cause, sourceLine: { part, line: other.line } };
    const { cause, at } = explainSyntax(text, error as ParseError, tokens);
    return { cause, sourceLine: { part, line: lineAt(text, at) } };
  }
}

/** Whether a text has functions or loops of its own, and no need of the page's matrix or stack. */
export function isWholeProgram(text: string): boolean {
  if (faultIn("init", text)) return false;
  const nodes = descendants(parse(`(function () {\n${text}\n})`));
  const { usesOuterName } = findScopes(nodes);
  const isCalled = (word: string): boolean =>
    usesOuterName(word) && nodes.some((node) => node.type === "CallExpression" && nameIn(node.callee) === word);
  const hasCode = nodes.filter(isFunction).length > 1 || nodes.some(isLoop);
  const setsUpCycle =
    ["l", "x", "y", "prova"].some(isCalled) || (usesOuterName("matrice") && usesOuterName("soluzione"));
  return hasCode && !setsUpCycle;
}

export function readSource(boxes: percorsi.Boxes): Source | percorsi.Fault {
  for (const part of PARTS) {
    const fault = faultIn(part, boxes[part]);
    if (fault) return fault;
  }
  let prefix = "$$";
  while (PARTS.some((part) => boxes[part].includes(prefix))) prefix += "_";

  // Inizializza comes after prova, so that its own functions win. The cycle is handed over first, since fine() may
  // come at any time.
  let text = `(function () { ${prefix}register(() => mosse, () => {`;
  const starts: { part: percorsi.Part; start: number }[] = [];
  const append = (part: percorsi.Part, closing: string): void => {
    starts.unshift({ part, start: text.length + 1 });
    text += `\n${boxes[part]}\n${closing}`;
  };
  append("cycle", "});");
  append("try", ";");
  append("init", "})");
  const sourceLineAt = (offset: number): percorsi.SourceLine => {
    // `starts` runs from the last box in the text to the first. An offset before them all counts as the first's.
    const { part, start } = starts.find((box) => box.start <= offset) ?? starts[2];
    return { part, line: lineAt(boxes[part], Math.max(0, offset - start)) };
  };

  const tokens: Token[] = [];
  try {
    const nodes = descendants(parse(text, tokens));
    // The second function is the one that reads `mosse`.
    const [whole, , cycle] = nodes.filter(isFunction);
    return { text, tokens, nodes, whole, cycle, prefix, sourceLineAt };
  } catch (error) {
    // Each box is right on its own, so two of them declare the same name.
    const { at } = explainSyntax(text, error as ParseError, tokens);
    const [name] = /^[\p{L}\p{N}_$]*/u.exec(text.slice(at)) ?? [""];
    return { cause: { syntax: { inTwoBoxes: name } }, sourceLine: sourceLineAt(at) };
  }
}
