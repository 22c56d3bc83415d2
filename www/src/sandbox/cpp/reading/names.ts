// What the tokens alone tell about names: which are types, which belong to `std`, and which the page does not know.
import { refuse } from "../failure";
import { isWord, type Token } from "./tokens";

/** The names that take types between angle brackets. */
export const TEMPLATES =
  /^(vector|pair|array|set|stack|queue|function|greater|less|static_cast|numeric_limits|min|max)$/;

const UNSUPPORTED_TEMPLATES =
  /^((unordered_)?(multi)?map|unordered_set|multiset|list|deque|priority_queue|tuple|bitset|optional|\w+_ptr|\w+_cast)$/;

const UNSUPPORTED_WORDS = /^(template|virtual|try|catch|throw|operator|union|friend|asm|decltype|typename|chrono)$/;

const TYPE_WORDS =
  /^(void|bool|char|short|int|long|float|double|signed|unsigned|auto|const|constexpr|static|register|struct|class|enum)$/;

const LIBRARY_TYPES = /^(string|[io]stream|size_t|time_t|clock_t|u?int(8|16|32|64)_t)$/;

/** The commonest names of `std`. A program that lacks `using namespace std` meets one of these first. */
const STD_NAMES = /^(cout|cin|endl)$/;

/** Drops `std::` and each `using` that is about `std`. The library's names are then like any others. */
export function withoutStd(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  const used = new Set<string>();
  const textAt = (at: number, count: number): string =>
    tokens
      .slice(at, at + count)
      .map(({ text }) => text)
      .join(" ");
  for (let at = 0; at < tokens.length; at++) {
    const { text, line } = tokens[at];
    if (text === "using" && textAt(at, 4) === "using namespace std ;") {
      used.add("std");
      at += 3;
    } else if (text === "using" && /^using std :: \w+ ;$/.test(textAt(at, 5))) {
      used.add(tokens[at + 3].text);
      at += 4;
    } else if (text === "std" && tokens[at + 1]?.text === "::") {
      at++;
    } else {
      const isUsable = used.has("std") || used.has(text) || tokens[at - 1]?.text === "::";
      const isStreamed = /^(<<|>>)$/.test(tokens[text === "endl" ? at - 1 : at + 1]?.text);
      if (STD_NAMES.test(text) && isStreamed && !isUsable) refuse({ needsStd: text }, line);
      kept.push(tokens[at]);
    }
  }
  return kept;
}

/** The name that the `typedef` at this place declares: its last word outside any brackets. */
function typedefNames(tokens: Token[], start: number): string[] {
  const names: string[] = [];
  let depth = 0;
  for (let at = start; at < tokens.length && !(depth === 0 && tokens[at].text === ";"); at++) {
    const { text } = tokens[at];
    if (/^[[{]$/.test(text)) depth++;
    if (/^[\]}]$/.test(text)) depth--;
    if (depth === 0 && isWord(text) && /^[;,[)]$/.test(tokens[at + 1]?.text)) names.push(text);
  }
  return names;
}

/** For each token, whether it begins the name of a type. */
export function findTypes(tokens: Token[]): boolean[] {
  const declared = new Set<string>();
  tokens.forEach(({ text }, at) => {
    if (/^(struct|class|enum|using)$/.test(text) && isWord(tokens[at + 1]?.text)) declared.add(tokens[at + 1].text);
    if (text === "typedef") for (const name of typedefNames(tokens, at)) declared.add(name);
  });
  const isSimpleType = (text: string): boolean =>
    TYPE_WORDS.test(text) || LIBRARY_TYPES.test(text) || declared.has(text);
  const isType = (at: number): boolean => {
    const { text = "" } = tokens[at] ?? {};
    const isTemplate = TEMPLATES.test(text) || UNSUPPORTED_TEMPLATES.test(text);
    return isSimpleType(text) || (isTemplate && tokens[at + 1]?.text === "<" && isType(at + 2));
  };
  return tokens.map((_, at) => isType(at));
}

export function refuseUnsupported(tokens: Token[], areTypes: boolean[]): void {
  tokens.forEach(({ text, line }, at) => {
    const next = tokens[at + 1]?.text;
    // In C, `try` is a name like any other, and textbooks give it to the recursive function.
    const isName = text === "try" && next === "(";
    const isTemplate = areTypes[at] && UNSUPPORTED_TEMPLATES.test(text) && !TEMPLATES.test(text);
    const isNamespace = text === "namespace" && next !== "std";
    if ((UNSUPPORTED_WORDS.test(text) && !isName) || isTemplate || isNamespace) refuse({ unsupported: text }, line);
  });
}
