// Albero: the slider, the jumps, and the nodes of the tree.
import "./style.css";
import { byId, mount, onChoice, onSubmit, onValue } from "../../dom";
import { focus } from "../../focus";
import { send } from "../../session";
import markup from "./markup.html";

const JUMPS = {
  "previous-solution": "previousSolution",
  "next-solution": "nextSolution",
  "dead-end": "deadEnd",
  "leave-branch": "leaveBranch",
} satisfies Record<string, percorsi.Jump>;

function nodeAt({ target }: Event): number | undefined {
  const node = (target as Element).closest("[data-node]")?.getAttribute("data-node");
  return node ? Number(node) : undefined;
}

function wireNodes(): void {
  const tree = byId("tree");
  let pointed: number | undefined;
  const point = (node: number | undefined): void => {
    if (node !== pointed) send({ pointAtNode: node });
    pointed = node;
  };
  tree.addEventListener("pointermove", (event) => event.pointerType !== "touch" && point(nodeAt(event)));
  tree.addEventListener("pointerleave", () => point(undefined));
  // During a run the picture changes between a press and its release, so a press on a node stops it.
  tree.addEventListener("pointerdown", (event) => nodeAt(event) !== undefined && send({ drive: "pause" }));
  tree.addEventListener("click", (event) => {
    const node = nodeAt(event);
    point(undefined);
    if (node !== undefined) send({ jump: { node } });
    else if ((event.target as Element).closest(".node")) send({ jump: { cycle: 0 } });
  });
}

export function wireTree(): void {
  mount(markup);
  wireNodes();
  onChoice<keyof typeof JUMPS>("jump", (name) => send({ jump: JUMPS[name] }));
  onValue("timeline", "input", (cycle) => send({ jump: { cycle: Number(cycle) } }));
  // The focus leaves the field, so that the keys work from here on.
  onSubmit("go-cycle", "go", (typed) => send({ jump: { typed } }) && focus("run"));
}
