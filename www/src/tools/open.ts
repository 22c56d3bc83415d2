// Moving between the first screen and the additions.
import { focus } from "../focus";
import { send, status } from "../session";

export function turnToTool(): void {
  const { tool } = status();
  focus(tool === "play" ? "matrix" : tool ? `tab-${tool}` : "more");
  window.scrollTo(0, 0);
}

export function openTool(tool: percorsi.Tool | undefined): void {
  send({ openTool: tool });
  turnToTool();
}
