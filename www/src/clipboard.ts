// Copying what a field shows.
import { field } from "./dom";
import { focus } from "./focus";

/** Tells whether the clipboard took the text. If not, the field is left selected. `show` puts the text in the field. */
export async function copy(id: string, text: string, show?: () => unknown): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A frame, or a page that is not secure, has only the older way.
    show?.();
    focus(id);
    field(id).select();
    return document.execCommand("copy");
  }
}
