// Bringing the answer to an action into view.
//
// Inside a frame, `scrollIntoView` scrolls the page around it too, so nothing uses it.
import { byId } from "./dom";

type Extent = { top: number; bottom: number };

/** The pixels to leave between an element and the edge that it is scrolled to. */
const MARGIN = 4;

/** The least scroll that shows all of an extent, or else its top. */
function distance(extent: Extent, view: Extent): number {
  const isInView = extent.top >= view.top && extent.bottom <= view.bottom;
  if (isInView) return 0;
  return Math.min(extent.top - view.top - MARGIN, Math.max(0, extent.bottom - view.bottom + MARGIN));
}

/** Scrolls each panel around an element, and then the window. */
export function bringIntoView(element: Element): void {
  if (element.getClientRects().length === 0) return;
  let shown: Extent = element.getBoundingClientRect();
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (getComputedStyle(outer).overflowY !== "auto") continue;
    const view = outer.getBoundingClientRect();
    outer.scrollTop += distance(element.getBoundingClientRect(), view);
    const { top, bottom } = element.getBoundingClientRect();
    shown = { top, bottom: Math.min(bottom, view.bottom) };
  }
  window.scrollBy(0, distance(shown, { top: 0, bottom: innerHeight }));
}

/** The session gives an element a new `data-news` whenever that has something new to say. */
export function wireScrolling(): void {
  const observer = new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (target instanceof Element && target.hasAttribute("data-news")) bringIntoView(target);
    }
  });
  observer.observe(byId("page"), { subtree: true, attributeFilter: ["data-news"] });
  const showOpened = ({ target }: Event): void => {
    if (target instanceof HTMLDetailsElement && target.open) bringIntoView(target);
  };
  document.addEventListener("toggle", showOpened, true);
}
