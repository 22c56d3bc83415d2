// The editor of one box. This script is unpacked and run only when the laboratory opens.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { supportFor, type Word } from "./languages";
import { type Marks, marks, setMarks, startOf } from "./marks";

export type Options = {
  parent: HTMLElement;
  /** The id of the element that takes the focus. */
  id: string;
  /** The id of the element that names the box. */
  label: string;
  words: Word[];
  onEdit: (text: string) => void;
  onStops: (lines: number[]) => void;
};

export type Editor = {
  /** Takes another text. What came before it cannot be brought back by undoing. */
  show: (text: string) => void;
  setLanguage: (language: percorsi.Language) => void;
  mark: (marks: Marks) => void;
  /** Where a line is in the window. */
  locate: (line: number) => { top: number; bottom: number };
};

/** The classes are those of the page's own listings. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], class: "keyword" },
  { tag: [tags.number, tags.string, tags.character, tags.bool, tags.null], class: "literal" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "call" },
  { tag: tags.comment, class: "comment" },
]);

/** A line that wraps goes on a little to the right of where it began. */
const hangingIndent: Extension = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, at) => doc.line(at + 1));
  const hang = (text: string): Decoration =>
    Decoration.line({ attributes: { style: `--hang:${Math.min(text.search(/[^ ]|$/), 12) + 2}ch` } });
  return Decoration.set(lines.map(({ from, text }) => hang(text).range(from)));
});

function extensions({ id, label, onEdit, onStops }: Options): Extension {
  const toggleStop = ({ state }: EditorView, at: number): boolean => {
    const { stops } = state.field(marks);
    const line = state.doc.lineAt(at).number;
    onStops(stops.includes(line) ? stops.filter((stop) => stop !== line) : [...stops, line]);
    return true;
  };
  return [
    syntaxHighlighting(COLOURS),
    bracketMatching(),
    indentOnInput(),
    history(),
    marks,
    lineNumbers({ domEventHandlers: { click: (view, line) => toggleStop(view, line.from) } }),
    // Tab is left to move the focus.
    keymap.of([
      { key: "F9", run: (view) => toggleStop(view, view.state.selection.main.head) },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.lineWrapping,
    hangingIndent,
    EditorView.contentAttributes.of({
      id,
      "aria-labelledby": label,
      autocorrect: "off",
      autocapitalize: "off",
      spellcheck: "false",
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, view }) => {
      if (!docChanged) return;
      // The session answers by marking this very editor, so it is told once the update is over.
      queueMicrotask(() => {
        const { stops } = view.state.field(marks);
        onEdit(view.state.doc.toString());
        onStops(stops);
      });
    }),
  ];
}

export function createEditor(options: Options): Editor {
  const languagePart = new Compartment();
  let support = supportFor("js", options.words);
  const stateOf = (doc: string): EditorState =>
    EditorState.create({ doc, extensions: [languagePart.of(support), extensions(options)] });
  const view = new EditorView({ parent: options.parent, state: stateOf("") });
  return {
    show(text) {
      if (view.state.toText(text).eq(view.state.doc)) return;
      view.setState(stateOf(text));
    },
    setLanguage(language) {
      support = supportFor(language, options.words);
      view.dispatch({ effects: languagePart.reconfigure(support) });
    },
    mark: (value) => view.dispatch({ effects: setMarks.of(value) }),
    locate(line) {
      const at = startOf(view.state, line);
      const { top, bottom } = view.lineBlockAt(at);
      return view.coordsAtPos(at) ?? { top: view.documentTop + top, bottom: view.documentTop + bottom };
    },
  };
}
