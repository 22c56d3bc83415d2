// Moving between the first screen and the additions.
import { focus } from "../focus";
import { send, status } from "../session";

export function turnToTool(): void {
  const { tool } = status();
  // Where the tabs are a menu, they have just closed, and the focus stays on Strumenti.
  focus("more");
  if (tool) focus(tool === "play" ? "matrix" : `tab-${tool}`);
  window.scrollTo(0, 0);
}

export function openTool(tool: percorsi.Tool | undefined): void {
  send({ openTool: tool });
  turnToTool();
}

export function openClassHome(): void {
  send({ class: "home" });
  if (status().tool !== "class" || status().isMenuOpen) openTool("class");
}
