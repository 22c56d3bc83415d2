// Indenting in a program box. Tab is left to move the focus.

const INDENT = "  ";

export function indent(box: HTMLTextAreaElement, event: KeyboardEvent): void {
  const before = box.value.slice(0, box.selectionStart);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (event.key === "Enter" && !event.isComposing) {
    const margin = /^[ \t]*/.exec(line)?.[0] + (/[{[(]\s*$/.test(line) ? INDENT : "");
    // This command, unlike setting the value, keeps the browser's undo.
    if (document.execCommand("insertText", false, `\n${margin}`)) event.preventDefault();
  } else if ("}])".includes(event.key) && line.trim() === "" && line.endsWith(INDENT)) {
    box.selectionStart -= INDENT.length;
  }
}
