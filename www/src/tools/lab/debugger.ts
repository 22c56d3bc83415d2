// Stepping by line. The slider, the jumps and the call stack are the engine's, lent to the laboratory while it is open.
import { byId, onChoice } from "../../dom";
import { send, watch } from "../../session";
import { readBoxes } from "./boxes";

const COMMANDS = {
  "line-back": { stepLines: -1 },
  "line-on": { stepLines: 1 },
  astray: "goToFirstMistake",
} satisfies Record<string, percorsi.Lab>;

function borrow(id: string, host: string): void {
  const [element, home] = [byId(id), document.createComment(id)];
  element.before(home);
  watch(
    ({ tool }) => tool === "lab",
    (isOpen) => (isOpen ? byId(host).append(element) : home.after(element)),
  );
}

export function wireDebugger(): void {
  borrow("go-form", "stepper");
  borrow("jumps", "lab-jumps");
  borrow("calls", "open-calls");
  onChoice<keyof typeof COMMANDS>("debug", (name) => readBoxes() && send({ lab: COMMANDS[name] }));
}
