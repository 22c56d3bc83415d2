// Scrolling the editors, so that a line shows.
import { byId } from "../../dom";

type Extent = { top: number; bottom: number };

/** The pixels to leave around a line: about one more line. */
const AROUND = 24;

/** While the pupil is typing, only a fault is worth moving the text for. */
export function reveal(locate: () => Extent, isUrgent: boolean): void {
  if (!isUrgent && document.activeElement?.matches(".cm-content")) return;
  const scroller = [byId("editors"), byId("editor-panel")].find((one) => getComputedStyle(one).overflowY === "auto");
  if (!scroller) return;
  const view = scroller.getBoundingClientRect();
  const { top, bottom } = locate();
  scroller.scrollTop += Math.min(top - view.top - AROUND, Math.max(0, bottom - view.bottom + AROUND));
}
