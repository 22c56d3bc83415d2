// Albero: the slider, the jumps, and the nodes of the tree.
import "./style.css";
import { mount, onChoice, onSubmit, onValue } from "../../dom";
import { focus } from "../../focus";
import { send } from "../../session";
import markup from "./markup.html";
import { wireNodes } from "./nodes";

const JUMPS = {
  "previous-solution": "previousSolution",
  "next-solution": "nextSolution",
  "previous-dead-end": "previousDeadEnd",
  "dead-end": "deadEnd",
  "leave-branch": "leaveBranch",
} satisfies Record<string, percorsi.JumpCommand>;

export function wireTree(): void {
  mount(markup);
  wireNodes();
  onChoice<keyof typeof JUMPS>("jump", (name) => send({ jump: JUMPS[name] }));
  onValue("timeline", "input", (cycle) => send({ jump: { cycle: Number(cycle) } }));
  // The focus leaves the field, so that the keys work from here on.
  onSubmit("go-cycle", "go", (typed) => send({ jump: { typed } }) && focus("run"));
}
