// Moving between the first screen and the additions.
import { byId } from "../dom";
import { send, status } from "../session";

export const isNarrow = (): boolean => matchMedia("(max-width: 979.9px)").matches;

export function bringIntoView(): void {
  const { tool } = status();
  byId(tool === "play" ? "matrix" : tool ? `tab-${tool}` : "more").focus({ preventScroll: true });
  // In one column the tools lie under the matrix, which some of them need in view.
  const first = tool === "play" || tool === "puzzle" || tool === "zeros" ? "matrix-panel" : "tools";
  byId(tool && isNarrow() ? first : "demo").scrollIntoView();
}

export function openTool(tool: percorsi.Tool | undefined): void {
  send({ openTool: tool });
  bringIntoView();
}
