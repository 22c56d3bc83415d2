// Stepping by line. The slider, the jumps and the call stack are the ones that the search uses.
import { byId, onChoice } from "../../dom";
import { send, watch } from "../../session";

const COMMANDS = {
  "line-back": { stepLines: -1 },
  "line-on": { stepLines: 1 },
  astray: "goToFirstMistake",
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

export function wireDebugger(): void {
  moveWhileOpen("go-form", "stepper");
  moveWhileOpen("jumps", "lab-jumps");
  moveWhileOpen("calls", "open-calls");
  onChoice<keyof typeof COMMANDS>("debug", (name) => send({ lab: COMMANDS[name] }));
}
