// The additions to the first screen.
import "./style.css";
import { mount, onChoice, onClick } from "../dom";
import { send } from "../session";
import { wireCount } from "./count";
import { wireExamples } from "./examples";
import { wireLab } from "./lab";
import { wireLesson } from "./lesson";
import { wireLinks } from "./links";
import markup from "./markup.html";
import { bringIntoView, openTool } from "./open";
import { wirePlay } from "./play";
import { wirePuzzle } from "./puzzle";
import { wireStrategy } from "./strategy";
import { wireTree } from "./tree";
import { wireZeros } from "./zeros";

/** Each adds its markup and wires its controls. The tabs are in this order. */
const TOOLS: Record<percorsi.Tool, () => void> = {
  examples: wireExamples,
  puzzle: wirePuzzle,
  play: wirePlay,
  zeros: wireZeros,
  tree: wireTree,
  count: wireCount,
  strategy: wireStrategy,
  lab: wireLab,
  lesson: wireLesson,
};

export function wireTools(): void {
  mount(markup);
  for (const wire of Object.values(TOOLS)) wire();
  wireLinks();
  onChoice<percorsi.Tool | "">("tool", (tool) => openTool(tool || undefined));
  onClick("more", () => send("toggleTools") && bringIntoView());
}
