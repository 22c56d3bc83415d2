// Scrolling within the laboratory, so that a line or the verdict shows.
import { byId } from "../../dom";
import { bringIntoPane } from "../../focus";
import { status, watch } from "../../session";

type Extent = { top: number; bottom: number };

/** The pixels to leave around a line: about one more line. */
const AROUND = 24;

function scroll(scroller: Element, { top, bottom }: Extent): void {
  const view = scroller.getBoundingClientRect();
  // What is stuck to the scroller's edges covers its content.
  const stuck = (id: string): number =>
    byId(id).parentElement?.closest(".pane") === scroller && getComputedStyle(byId(id)).position === "sticky"
      ? byId(id).offsetHeight
      : 0;
  const first = view.top + stuck("verdict") + AROUND;
  const last = view.bottom - stuck("stepper") - AROUND;
  scroller.scrollTop += Math.min(top - first, Math.max(0, bottom - last));
}

/** Shows a part of an element. While the pupil is typing, only a fault is worth moving the text for. */
export function reveal(element: HTMLElement, locate: () => Extent, isUrgent: boolean): void {
  if (!isUrgent && byId("editors").contains(document.activeElement) && document.activeElement?.matches(".cm-content"))
    return;
  const scrolls = (one: HTMLElement): boolean =>
    /auto/.test(getComputedStyle(one).overflowY) && one.scrollHeight > one.clientHeight;
  const scroller = [byId("editors"), byId("pane-lab")].find((one) => one.contains(element) && scrolls(one));
  if (scroller) scroll(scroller, locate());
}

/** A verdict comes into view when it comes. */
export function wireVerdict(): void {
  watch(
    ({ verdict }) => verdict,
    (verdict) => {
      if (!verdict || status().tool !== "lab") return;
      byId("beside").scrollTop = 0;
      bringIntoPane("verdict", "pane-lab");
    },
  );
}
