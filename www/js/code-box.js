/** @typedef {{ init: string, cycle: string, try: string }} Boxes */

/** The three editable boxes: line numbers and indenting. Tab is left to move the focus. */
const CodeBox = (() => {
  const NAMES = /** @type {const} */ (["init", "cycle", "try"]);
  const INDENT = "  ";

  /** @param {string} name */
  const area = (name) => /** @type {HTMLTextAreaElement} */ (Page.get(`code-${name}`));

  /** @param {string} name */
  function fit(name) {
    const lines = area(name).value.split("\n").length;
    area(name).rows = Math.max(lines + 1, 3);
    Page.get(`lines-${name}`).textContent = Array.from({ length: lines }, (_, at) => at + 1).join("\n");
  }

  /** @returns {Boxes} */
  const read = () => ({ init: area("init").value, cycle: area("cycle").value, try: area("try").value });

  /** @param {Boxes} boxes */
  function write(boxes) {
    for (const name of NAMES) {
      if (area(name).value !== boxes[name]) area(name).value = boxes[name];
      fit(name);
    }
    markLine("", 0);
  }

  /**
   * Lights the line of an error. An unknown box clears the light.
   * @param {string} box
   * @param {number} line
   */
  function markLine(box, line) {
    for (const name of NAMES) area(name).style.setProperty("--faulty", String(name === box ? line : -9));
  }

  /**
   * @param {HTMLTextAreaElement} box
   * @param {KeyboardEvent} event
   */
  function indent(box, event) {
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

  /** @param {() => void} onEdit */
  function wire(onEdit) {
    for (const name of NAMES) {
      area(name).addEventListener("keydown", (event) => indent(area(name), event));
      area(name).addEventListener("input", () => {
        fit(name);
        markLine("", 0);
        onEdit();
      });
    }
  }

  return { read, write, markLine, wire };
})();
