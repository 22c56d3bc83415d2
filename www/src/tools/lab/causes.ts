// The cause of an error, from Chromium's, Firefox's and Safari's words for it.

const KINDS: [RegExp, (quoted: string) => percorsi.Cause][] = [
  [/call stack|too much recursion/, () => "recursion"],
  [/^(\S+) is not defined|find variable: (\S+)/, (unknownName) => ({ unknownName })],
  [/['`](\S+)' before initialization/, (tooEarly) => ({ tooEarly })],
  [/left-hand side|assign to function call|Left side of assignment/i, () => "assignment"],
  [/^(l|x|y|matrice|dentro) is not a function/, (hiddenWord) => ({ hiddenWord })],
  [/^(.+?) is not a function(?! or)/, (notAFunction) => ({ notAFunction })],
  [/undefined|not iterable/, (message) => ({ undefined: message })],
];

export function causeFrom(message: string): percorsi.Cause {
  for (const [pattern, cause] of KINDS) {
    const found = pattern.exec(message);
    if (found) return cause(found.slice(1).find(Boolean) ?? message);
  }
  return { other: message };
}
