// Albero: the slider and the jumps.
import "./style.css";
import { mount, onChoice, onSubmit, onValue } from "../../dom";
import { focus } from "../../focus";
import { send } from "../../session";
import markup from "./markup.html";

const JUMPS = {
  "previous-solution": "previousSolution",
  "next-solution": "nextSolution",
  "dead-end": "deadEnd",
  "leave-branch": "leaveBranch",
} satisfies Record<string, percorsi.Jump>;

const toCycle = (cycle: string): boolean => send({ jump: { cycle: Number(cycle) } });

export function wireTree(): void {
  mount(markup);
  onChoice<keyof typeof JUMPS>("jump", (name) => send({ jump: JUMPS[name] }));
  onChoice("cycle", toCycle);
  onValue("timeline", "input", toCycle);
  onChoice("lift", (levels) => send({ liftTree: Number(levels) }));
  // The focus leaves the field, so that the keys work from here on.
  onSubmit("go-cycle", "go", (typed) => send({ jump: { typed } }) && focus("run"));
}
