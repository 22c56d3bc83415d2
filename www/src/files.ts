// Saving what the session exports.
import { addressOf } from "./dom";

export async function save(what: percorsi.Export): Promise<void> {
  const first = percorsi.exportPart(what, 0);
  if (!first) return;
  const parts: Blob[] = [];
  for (let part: percorsi.File | undefined = first; part; part = percorsi.exportPart(what, parts.length)) {
    parts.push(new Blob([part.text]));
    // A long table gives way to the browser between its parts.
    if (parts.length > 1) await new Promise((resume) => setTimeout(resume));
  }
  Object.assign(document.createElement("a"), { href: addressOf(parts, first.mime), download: first.name }).click();
}
