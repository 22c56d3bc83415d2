// Esempi: ready puzzles.
import { all, byId, mount, onChoice } from "../../dom";
import { send, watch } from "../../session";
import { isNarrow } from "../open";
import markup from "./markup.html";

export function wireExamples(): void {
  mount(markup);
  onChoice("link", (link) => send({ links: { open: link } }) && isNarrow() && byId("demo").scrollIntoView());
  watch(
    ({ puzzle }) => puzzle,
    (puzzle) => {
      for (const example of all("[data-link]"))
        example.setAttribute("aria-pressed", String(example.dataset.link === puzzle));
    },
  );
}
