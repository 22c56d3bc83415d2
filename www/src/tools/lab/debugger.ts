// Stepping by line. The slider, the jumps and the call stack are the ones that the search uses.
import { byId, onChoice } from "../../dom";
import { send, watch } from "../../session";

const COMMANDS = {
  "line-back": { stepLines: -1 },
  "line-on": { stepLines: 1 },
  astray: "goToFirstMistake",
  adopt: "adoptPuzzle",
  language: "switchLanguage",
} satisfies Record<string, percorsi.LabCommand>;

/** Moves an element into the laboratory whenever that opens, and back when it closes. */
function moveWhileOpen(id: string, host: string): void {
  const element = byId(id);
  const home = document.createComment(id);
  element.before(home);
  watch(
    ({ tool }) => tool === "lab",
    (isOpen) => (isOpen ? byId(host).append(element) : home.after(element)),
  );
}

/** A node's `data-cycle` is the step at which its call begins. */
function goToCall({ target }: Event): void {
  const step = (target as Element).closest("[data-cycle]")?.getAttribute("data-cycle");
  if (step) send({ lab: { goToStep: Number(step) } });
}

export function wireDebugger(): void {
  // During a run the picture changes between a press and its release.
  byId("call-tree").addEventListener("pointerdown", (event) => event.pointerType === "mouse" && goToCall(event));
  byId("call-tree").addEventListener("click", goToCall);
  moveWhileOpen("go-form", "stepper");
  moveWhileOpen("jumps", "lab-jumps");
  moveWhileOpen("calls", "open-calls");
  onChoice<keyof typeof COMMANDS>("debug", (name) => send({ lab: COMMANDS[name] }));
}
