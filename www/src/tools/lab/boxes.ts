// The three boxes. Each is a `textarea`, which the session and other scripts read and write, and an editor that mirrors it.
import { all, byId } from "../../dom";
import type { createEditor, Editor } from "../../editor/editor.packed";
import packed from "../../editor/editor.packed?packed";
import type { Marks } from "../../editor/marks";
import { send, watch } from "../../session";
import { unpack } from "../../unpack";
import { reveal } from "./reveal";

const PARTS: percorsi.Part[] = ["init", "cycle", "try"];

const box = (part: percorsi.Part): HTMLTextAreaElement => byId(`code-${part}`);
const readBox = (part: percorsi.Part): boolean => send({ lab: { write: [part, box(part).value] } });

export const readBoxes = (): boolean => PARTS.every(readBox);

/** No event tells that a script has set a `value`. */
function onSet(area: HTMLTextAreaElement, action: () => void): void {
  const own = HTMLTextAreaElement.prototype;
  Object.defineProperty(area, "value", {
    get: () => Reflect.get(own, "value", area),
    set(text: string) {
      Reflect.set(own, "value", text, area);
      action();
    },
  });
}

function mirror(part: percorsi.Part, editor: Editor): void {
  const area = box(part);
  let known: Marks | undefined;
  const mark = (): void => {
    const marks: Marks | undefined = area.dataset.marks && JSON.parse(area.dataset.marks);
    if (!marks) return;
    editor.mark(marks);
    const hasNewFault = marks.faulty[0] !== known?.faulty[0];
    const line =
      (hasNewFault ? marks.faulty[0] : undefined) ?? marks.next[0] ?? (part === "try" ? undefined : marks.lit.at(-1));
    if (line && `${marks.stops}` === `${known?.stops ?? ""}`)
      reveal(byId(`editor-${part}`), () => editor.locate(line), marks.faulty.length > 0 && hasNewFault);
    known = marks;
  };
  const show = (): void => {
    editor.show(area.value);
    if (known) editor.mark(known);
  };
  onSet(area, show);
  area.addEventListener("input", show);
  new MutationObserver(mark).observe(area, { attributeFilter: ["data-marks"] });
  show();
  mark();
}

async function startEditors(): Promise<void> {
  const create: typeof createEditor = new Function(`${await unpack(packed).text()}; return packed.createEditor;`)();
  const words = all("#vocabulary code").map(({ textContent }): [string, string] => [
    textContent.split("(")[0],
    textContent,
  ]);
  for (const part of PARTS) {
    const onEdit = (text: string): void => {
      Reflect.set(HTMLTextAreaElement.prototype, "value", text, box(part));
      readBox(part);
    };
    const onStops = (lines: number[]): boolean => send({ lab: { setStops: [part, lines] } });
    mirror(part, create({ parent: byId(`editor-${part}`), label: `name-${part}`, words, onEdit, onStops }));
  }
}

export function wireBoxes(): void {
  let hasStarted = false;
  for (const part of PARTS) box(part).addEventListener("input", () => readBox(part));
  watch(
    ({ tool }) => tool === "lab",
    (isOpen) => {
      if (isOpen && !hasStarted) startEditors();
      hasStarted ||= isOpen;
    },
  );
}
