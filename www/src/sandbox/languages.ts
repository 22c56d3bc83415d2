// Tells a program in another language from one that is only mistyped. It is asked once a text has failed to be read.
import type { CauseAt } from "./running/ordinary";

/** Text that only a whole C++ program has. The other signs of C++ may be one typed declaration in another language. */
const CPP_LIBRARY = /^[ \t]*#\s*(include\s*[<_]|define\s+[A-Z])|\busing\s+namespace\b|\bstd::|\bcout\s*<</m;

/** Each is text that the language has, and that no typing error in another would give. The first to fit wins. */
const SIGNS: [percorsi.Language | "java" | "pseudocode", RegExp][] = [
  ["java", /\b(public|private)\s+(static|class|void|int)\b|\bSystem\.out\./],
  ["cpp", CPP_LIBRARY],
  ["cpp", /(^|[;{(,])[ \t]*(const\s+)?(int|bool|char|double|float|long|unsigned|vector<.*>)\s+\w+\s*[=;,()[]/m],
  ["cpp", /^[ \t]*void\s+\w+\s*\(.*\)\s*\{/m],
  ["js", /\bconsole\.log\(|\bfunction\s+\w+\s*\(.*\)\s*\{|(^|[;{(])[ \t]*(let|var|const)\s+(\w+|\[.*\])\s*(=|of\b)/m],
  ["python", /^[ \t]*(def\s+\w+\s*\(.*\).*|for\s+[\w\s,()]+\s+in\s+.+|(el)?if\s.+|while\s.+|else\s*):[ \t]*(#.*)?$/m],
  ["python", /^[ \t]*(from\s+\w+\s+)?import\s+\w+[ \t]*$|^print\(.*\)[ \t]*$/m],
  ["pseudocode", /←|:=|^[ \t]*(procedura|procedure|funzione|per ogni|for each|finché|se\s.+\sallora|if\s.+\sthen)\b/im],
];

const STRINGS = /"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|`[^`]*`/;
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\/|#(?!\s*(include|define)\b).*/;
const COMMENTS_AND_STRINGS = new RegExp(`${COMMENTS.source}|${STRINGS.source}`, "g");

export function otherLanguage(text: string, own: percorsi.Language): CauseAt | undefined {
  // The mark of a comment stays, since `#` may end a line of Python.
  const code = text.replace(COMMENTS_AND_STRINGS, (found) => found.replace(/[^\n#]/g, "_"));
  const found = SIGNS.filter(([, sign]) => sign.test(code));
  const other = found.find(([language]) => language !== own);
  if (!other) return undefined;
  const [language, sign] = other;
  const line = code.slice(0, code.search(sign)).split("\n").length;
  // A text that also has the signs of its own language has only borrowed a line from the other.
  const isMostlyOwn = sign !== CPP_LIBRARY && language !== "java" && found.some(([signed]) => signed === own);
  const cause = language === "java" || language === "pseudocode" ? language : { otherLanguage: language };
  if (!isMostlyOwn) return { cause, line };
  return own === "js" && language === "cpp" ? { cause: "typeName", line } : undefined;
}
