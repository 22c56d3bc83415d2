// Saving what the session exports, and reading what someone opens.
import { decode } from "./decode";
import { byId, onClick } from "./dom";
import { send } from "./session";

/** An address for some data, which holds for a minute. */
function addressOf(parts: BlobPart[], type: string): string {
  const address = URL.createObjectURL(new Blob(parts, { type }));
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return address;
}

export async function save(what: percorsi.Export): Promise<void> {
  const first = percorsi.exportPart(what, 0);
  if (!first) return;
  const parts: Blob[] = [];
  for (let part: percorsi.Download | undefined = first; part; part = percorsi.exportPart(what, parts.length)) {
    parts.push(new Blob([part.text]));
    // A long table gives way to the browser between its parts.
    if (parts.length > 1) await new Promise((resume) => setTimeout(resume));
  }
  Object.assign(document.createElement("a"), { href: addressOf(parts, first.mime), download: first.name }).click();
}

/** Makes a button save a file, if `prepare` allows. */
export function savesOnClick(id: string, what: percorsi.Export, prepare: () => boolean = () => true): void {
  onClick(id, () => {
    if (!prepare()) return;
    save(what);
    // A sandboxed frame drops a download in silence, and cannot tell whether it has.
    if (window.top === window) return;
    byId(id).parentElement?.append(byId("framed-save"));
    byId("framed-save").hidden = false;
  });
}

/** Well past what one of our files may take. The session refuses so much, and the rest need not be read. */
export const MOST_BYTES = 1 << 20;

/** Opens a task, a hand-in or a saved program, and tells whether it was accepted. */
export async function openFile(file: File): Promise<boolean> {
  return send({ homework: { openFile: [file.name, await textOf(file)] } });
}

/** The text at the start of a file. It is empty if the file cannot be read. */
export async function textOf(file: File, mostBytes: number = MOST_BYTES): Promise<string> {
  const start = file.slice(0, mostBytes).arrayBuffer();
  return decode(new Uint8Array(await start.catch(() => new ArrayBuffer(0))));
}
