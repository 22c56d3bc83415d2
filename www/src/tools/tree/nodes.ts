// Pointing at a node of the tree and choosing it: with the mouse, a finger or the keys.
import { byId } from "../../dom";
import { isChosen } from "../../focus";
import { send, status } from "../../session";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const pointed = (): number | undefined => status().pointedNode;

function point(node: number | undefined): void {
  if (node !== pointed()) send({ tree: { pointAt: node } });
}

const choose = (node: number): boolean => send({ tree: { goTo: node } });

function nodeAt({ target }: Event): number | undefined {
  const node = (target as Element).closest("[data-node]")?.getAttribute("data-node");
  return node ? Number(node) : undefined;
}

/** The nearest node in the same row, or in the next row up or down. */
function neighbour(from: number, [across, down]: [number, number]): number {
  const places = [...byId("tree").querySelectorAll<SVGGElement>("[data-node]")].map(
    (node) => node.transform.baseVal[0].matrix,
  );
  const offsets = places.map(({ e, f }, node) => ({ node, x: e - places[from].e, y: f - places[from].f }));
  const ahead = offsets.filter(({ x, y }) => (down ? y * down > 0 : y === 0 && x * across > 0));
  ahead.sort((one, other) => Math.abs(one.y) - Math.abs(other.y) || Math.abs(one.x) - Math.abs(other.x));
  return ahead[0]?.node ?? from;
}

function handleKey(event: KeyboardEvent): void {
  const node = pointed();
  const arrow = ARROWS[event.key];
  if (!isChosen(byId("tree-box"))) return;
  if (arrow) point(node === undefined ? 0 : neighbour(node, arrow));
  else if (event.key === "Enter" && node !== undefined) choose(node);
  else return;
  event.preventDefault();
}

export function wireNodes(): void {
  const box = byId("tree-box");
  let byFinger = false;
  box.addEventListener("pointermove", (event) => event.pointerType !== "touch" && point(nodeAt(event)));
  box.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && point(undefined));
  box.addEventListener("pointerdown", (event) => {
    byFinger = event.pointerType === "touch";
    // During a run the picture changes between a press and its release, so a press on a node stops it.
    if (nodeAt(event) !== undefined) send({ drive: "pause" });
  });
  box.addEventListener("click", (event) => {
    const node = nodeAt(event);
    if (node === undefined && (event.target as Element).closest(".node")) send({ jump: { cycle: 0 } });
    // A finger cannot hover: its first tap points, and its second chooses.
    else if (node === undefined || (byFinger && node !== pointed())) point(node);
    else choose(node);
  });
  box.addEventListener("keydown", handleKey);
  box.addEventListener("blur", () => point(undefined));
}
