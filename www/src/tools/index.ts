// The additions to the first screen.
import "./style.css";
import { mount, onChoice, onClick } from "../dom";
import { wirePrinting } from "../printing";
import { send, status } from "../session";
import { wireClass } from "./class";
import { wireCount } from "./count";
import { wireHomework } from "./homework";
import { wireLab } from "./lab";
import { wireOwnLessons } from "./lessons/own";
import { wireMarking } from "./marking";
import markup from "./markup.html";
import { openTool, turnToTool } from "./open";
import { wirePaper } from "./paper";
import { wirePlay } from "./play";
import { wirePredict } from "./predict";
import { wirePuzzle } from "./puzzle";
import { wireStrategy } from "./strategy";
import { wireTree } from "./tree";
import { wireZeros } from "./zeros";

/** Each adds its markup and wires its controls. The cards that lead to them are in this order. */
const TOOLS: Record<percorsi.Tool, () => void> = {
  puzzle: wirePuzzle,
  play: wirePlay,
  predict: wirePredict,
  tree: wireTree,
  zeros: wireZeros,
  count: wireCount,
  strategy: wireStrategy,
  lab: wireLab,
  class: wireClass,
};

export function wireTools(): void {
  mount(markup);
  for (const wire of Object.values(TOOLS)) wire();
  // These fill the pages of In classe.
  wireHomework();
  wireMarking();
  wirePaper();
  wireOwnLessons();
  wirePrinting();
  onChoice<percorsi.Tool | "">("tool", (tool) => openTool(tool || undefined));
  onClick("more", () => send("toggleTools") && turnToTool());
  document.addEventListener("pointerdown", ({ target }) => {
    const isOutside = target instanceof Element && !target.closest("#tool-bar, #more");
    if (status().isMenuOpen && isOutside) send("toggleTools");
  });
}
