// The three boxes. The session holds their text: every edit is a command, and the status says what to show.
//
// A pupil types in an editor. Beside each editor is a hidden `textarea`, through which other scripts read and write.
import { all, byId, onClick } from "../../dom";
import { focus } from "../../focus";
import { send, watch } from "../../session";
import type { createEditor, Editor } from "./editor/editor.packed";
import { reveal } from "./reveal";
import { unpackPart } from "./unpack-part";

const PARTS: percorsi.Part[] = ["init", "cycle", "try"];

const write = (part: percorsi.Part, text: string): boolean => send({ lab: { write: [part, text] } });

/** Follows the language, the text or the marks of one box, while the laboratory is open. */
function watchBox<Key extends "language" | "text" | "marks">(
  part: percorsi.Part,
  key: Key,
  show: (value: percorsi.EditorBox[Key]) => void,
): void {
  watch(
    ({ boxes }) => boxes.find((box) => box.part === part)?.[key],
    (value) => value !== undefined && show(value),
  );
}

function wireTextarea(part: percorsi.Part): void {
  const area = byId<HTMLTextAreaElement>(`code-${part}`);
  const native = HTMLTextAreaElement.prototype;
  area.addEventListener("input", () => write(part, area.value));
  // No event tells that a script has set a `value`.
  Object.defineProperty(area, "value", {
    get: () => Reflect.get(native, "value", area),
    set(text: string) {
      Reflect.set(native, "value", text, area);
      write(part, area.value);
    },
  });
  watchBox(part, "text", (text) => Reflect.set(native, "value", text, area));
}

/** A new fault comes first, then the next line to run, then the last line that has run. */
function lineToReveal(part: percorsi.Part, marks: percorsi.LineMarks, hasNewFault: boolean): number | undefined {
  if (hasNewFault) return marks.faulty[0];
  // A cycle that calls prova also lights lines of Ciclo di valutazione, and the view stays on those.
  return marks.next[0] ?? (part === "try" ? undefined : marks.lit.at(-1));
}

function wireEditor(part: percorsi.Part, editor: Editor): void {
  let shown: percorsi.LineMarks | undefined;
  watchBox(part, "language", editor.setLanguage);
  watchBox(part, "text", (text) => {
    editor.show(text);
    if (shown) editor.mark(shown);
  });
  watchBox(part, "marks", (marks) => {
    if (JSON.stringify(marks) === JSON.stringify(shown)) return;
    editor.mark(marks);
    const hasNewFault = marks.faulty.length > 0 && marks.faulty[0] !== shown?.faulty[0];
    const haveStopsChanged = marks.stops.join() !== (shown?.stops ?? []).join();
    const line = lineToReveal(part, marks, hasNewFault);
    if (line && !haveStopsChanged) reveal(() => editor.locate(line), hasNewFault);
    shown = marks;
  });
}

async function startEditors(): Promise<void> {
  const script = await unpackPart("editor");
  const create: typeof createEditor = new Function(`${await script.text()}; return packed.createEditor;`)();
  const usages = all("#vocabulary code").map(({ textContent }) => textContent);
  for (const part of PARTS) {
    const editor = create({
      parent: byId(`editor-${part}`),
      id: `text-${part}`,
      label: `name-${part}`,
      words: usages.map((usage) => [usage.split("(")[0], usage]),
      onEdit: (text) => write(part, text),
      onStops: (lines) => send({ lab: { setBreakpoints: [part, lines] } }),
    });
    wireEditor(part, editor);
  }
  onClick("blank-program", () => focus("text-init"));
}

export function wireBoxes(): void {
  let hasStarted = false;
  for (const part of PARTS) wireTextarea(part);
  watch(
    ({ tool }) => tool === "lab",
    (isOpen) => {
      if (!isOpen || hasStarted) return;
      hasStarted = true;
      startEditors();
    },
  );
}
