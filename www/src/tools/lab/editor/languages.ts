// What an editor does for each language: its colours, its indentation, and the words that it offers.
import { autocompletion, type CompletionSource, completeFromList, ifNotIn } from "@codemirror/autocomplete";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage, localCompletionSource } from "@codemirror/lang-javascript";
import { pythonLanguage, localCompletionSource as pythonNames } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";

/** A word of the vocabulary, and how it is called. */
export type Word = [word: string, usage: string];

/** Enter starts a new line unless a word has been picked with the arrows. */
const completing = (override: CompletionSource[]): Extension =>
  autocompletion({ override, icons: false, selectOnOpen: false });

function vocabulary(words: Word[]): CompletionSource {
  const completions = words.map(([word, usage]) => ({ label: word, detail: usage.slice(word.length), boost: 1 }));
  return ifNotIn(["String", "TemplateString", "LineComment", "BlockComment"], completeFromList(completions));
}

export function supportFor(language: percorsi.Language, words: Word[]): Extension {
  switch (language) {
    case "js":
      return [javascriptLanguage, completing([vocabulary(words), localCompletionSource])];
    case "cpp":
      return cppLanguage;
    case "python":
      return [pythonLanguage, indentUnit.of("    "), completing([pythonNames])];
  }
}
