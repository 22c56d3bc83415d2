// What the session shows beside the lines: those just run, the next one, a fault, and where a run is to stop.
import { type EditorState, RangeSet, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

export type Marks = percorsi.LineMarks;

export const setMarks = StateEffect.define<Marks>();

const NONE: Marks = { lit: [], next: [], faulty: [], stops: [] };

/** A stop stays with its line while the text around it changes. */
function afterEdit({ stops }: Marks, { startState, changes, newDoc }: Transaction): Marks {
  const moved = stops.map((line) => newDoc.lineAt(changes.mapPos(startOf(startState, line), 1)).number);
  return { ...NONE, stops: [...new Set(moved)] };
}

export const startOf = ({ doc }: EditorState, line: number): number => doc.line(Math.min(line, doc.lines)).from;

class Sign extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const KINDS = Object.keys(NONE) as (keyof Marks)[];

export const marks = StateField.define<Marks>({
  create: () => NONE,
  update: (known, transaction) =>
    transaction.effects.find((effect) => effect.is(setMarks))?.value ??
    (transaction.docChanged ? afterEdit(known, transaction) : known),
  provide: (field) => {
    const each = <Value>(state: EditorState, make: (kind: keyof Marks, at: number) => Value): Value[] =>
      KINDS.flatMap((kind) => state.field(field)[kind].map((line) => make(kind, startOf(state, line))));
    const line = (kind: string): Decoration => Decoration.line({ attributes: { [`data-${kind}`]: "" } });
    return [
      EditorView.decorations.compute([field], (state) =>
        Decoration.set(
          each(state, (kind, at) => line(kind).range(at)),
          true,
        ),
      ),
      gutterLineClass.compute([field], (state) =>
        RangeSet.of(
          each(state, (kind, at) => new Sign(kind).range(at)),
          true,
        ),
      ),
    ];
  },
});
