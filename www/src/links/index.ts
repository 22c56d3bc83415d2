// Condividi: copying the link to what is on the screen, and opening another.
import "./style.css";
import { copy } from "../clipboard";
import { byId, field, mount, onClick, onSubmit, onValue } from "../dom";
import { focus } from "../focus";
import { send, status } from "../session";
import markup from "./markup.html";

export function openShare(): void {
  send({ links: { share: location.href.split("#")[0] } });
  window.scrollTo(0, 0);
  focus("link");
  field("link").select();
}

export function closeShare(): void {
  send({ links: { share: undefined } });
  focus("share");
}

async function copyLink(): Promise<void> {
  const link = percorsi.linkToShare();
  const tell = (succeeded: boolean): boolean => send({ links: { copied: [link, succeeded] } });
  tell(await copy("link", link, () => tell(false)));
}

export function wireShare(): void {
  mount(markup);
  onClick("share", () => (status().sharing ? closeShare() : openShare()));
  onClick("close-share", closeShare);
  onClick("copy-link", copyLink);
  onValue("link", "input", (type) => send({ links: { type } }));
  onSubmit(
    "link",
    "open-link",
    (submit) => send({ links: { submit } }) && focus(status().tool === "play" ? "matrix" : "run"),
  );
  document.addEventListener("pointerdown", ({ target }) => {
    const isInside = target instanceof Node && (byId("share-box").contains(target) || byId("share").contains(target));
    if (status().sharing && !isInside) send({ links: { share: undefined } });
  });
}
