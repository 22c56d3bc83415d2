// Tells a program in another language from one that is only mistyped. It is asked once a text has failed to parse.

/** A cause, and its offset in the text. */
export type Explanation = { cause: percorsi.Cause; at: number };

/** Text that only a whole C++ program has. The other signs of C++ may be one typed declaration in JavaScript. */
const CPP_LIBRARY = /^[ \t]*#\s*(include|define)\b|\busing\s+namespace\b|\bstd::|\bcout\s*<</m;

/** Each is text that the language has, and that no typing error in JavaScript would give. The first to fit wins. */
const SIGNS: [percorsi.Language, RegExp][] = [
  ["java", /\b(public|private)\s+(static|class|void|int)\b|\bSystem\.out\./],
  ["cpp", CPP_LIBRARY],
  ["cpp", /(^|[;{(,])[ \t]*(const\s+)?(int|bool|char|double|float|long|unsigned|vector<.*>)\s+\w+\s*[=;,()[]/m],
  ["cpp", /^[ \t]*void\s+\w+\s*\(.*\)\s*\{/m],
  ["python", /^[ \t]*(def\s+\w+\s*\(.*\).*|for\s+[\w\s,()]+\s+in\s+.+|(el)?if\s.+|while\s.+|else\s*):[ \t]*(#.*)?$/m],
  ["python", /^[ \t]*(from\s+\w+\s+)?import\s+\w+[ \t]*$/m],
  ["pseudocode", /←|:=|^[ \t]*(procedura|procedure|funzione|per ogni|for each|finché|se\s.+\sallora|if\s.+\sthen)\b/im],
];

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|`[^`]*`/g;

export function otherLanguage(text: string): Explanation | undefined {
  const code = text.replace(COMMENTS_AND_STRINGS, (found) => found.replace(/[^\n]/g, "_"));
  for (const [language, sign] of SIGNS) {
    const at = code.search(sign);
    if (at < 0) continue;
    const isMostlyJavaScript = language === "cpp" && sign !== CPP_LIBRARY && /\b(let|var|function)\s/.test(code);
    return { cause: { otherLanguage: isMostlyJavaScript ? "typeName" : language }, at };
  }
  return undefined;
}
