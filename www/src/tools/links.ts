// "Copia link" and "Apri link".
import { addressWith } from "../address";
import { buttons, byId, field, onClick, onSubmit } from "../dom";
import { send, status } from "../session";
import { openTool } from "./open";

async function copy(): Promise<void> {
  const link = field("link");
  link.value = addressWith(percorsi.linkToShare(field("link-cycle").checked));
  try {
    await navigator.clipboard.writeText(link.value);
    send({ links: { copied: true } });
  } catch {
    link.select();
    send({ links: { copied: false } });
  }
}

export function askForLink(): void {
  if (!status().tool || status().tool === "lab") openTool("examples");
  field("link").focus();
  field("link").select();
}

export function wireLinks(): void {
  buttons({ "undo-puzzle": { links: "undo" } });
  onClick("copy-link", copy);
  onSubmit("link-form", () => {
    // The keys do nothing while the field has the focus.
    if (send({ links: { open: field("link").value } })) byId(status().tool === "play" ? "matrix" : "run").focus();
  });
}
