/** @typedef {{ exercise: string, link: string, boxes: Boxes }} Program */

/** A program as text, in a file and in the browser's storage alike. `docs/laboratory.md` has the format. */
const ProgramFile = (() => {
  const FORMAT = "percorsi-program";
  const VERSION = 1;
  const MAX_KB = 200;
  const EXERCISES = ["free", "moves", "fault", "recursion"];

  /**
   * @param {Program} program
   * @returns {string}
   */
  function write({ exercise, link, boxes }) {
    const lines = Object.fromEntries(Object.entries(boxes).map(([name, text]) => [name, text.split("\n")]));
    return `${JSON.stringify({ format: FORMAT, version: VERSION, exercise, link, ...lines }, null, 2)}\n`;
  }

  /**
   * @param {string} text
   * @returns {Program}
   * @throws {string} The sentence to show.
   */
  function read(text) {
    let data;
    try {
      data = JSON.parse(text);
    } catch {
      throw percorsi.say("file.foreign");
    }
    if (data?.format === FORMAT && data.version > VERSION) throw percorsi.say("file.newer");
    /** @type {(lines: unknown) => boolean} */
    const isText = (lines) => Array.isArray(lines) && lines.every((line) => typeof line === "string");
    const ours = data?.format === FORMAT && data.version === VERSION && EXERCISES.includes(data.exercise);
    if (!ours || ![[data.link], data.init, data.cycle, data.try].every(isText)) throw percorsi.say("file.foreign");
    const boxes = { init: data.init.join("\n"), cycle: data.cycle.join("\n"), try: data.try.join("\n") };
    return { exercise: data.exercise, link: data.link, boxes };
  }

  /**
   * @param {File} file
   * @returns {Promise<Program>}
   */
  async function open(file) {
    if (file.size > MAX_KB * 1024) throw percorsi.say("file.too-big", [String(MAX_KB)]);
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Notepad's "Unicode" is UTF-16. The decoder drops the byte order mark of either.
    const program = read(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
    try {
      percorsi.checkLink(program.link);
    } catch (refusal) {
      throw percorsi.say("file.bad-link", [String(refusal)]);
    }
    return program;
  }

  /** @param {Program} program */
  function save(program) {
    const text = write(program);
    // The file must still open after Windows has made each line end two bytes long.
    if (new Blob([text.replaceAll("\n", "\r\n")]).size + 3 > MAX_KB * 1024) {
      throw percorsi.say("file.too-long", [String(MAX_KB)]);
    }
    Page.download("programma.percorsi.json", "application/json", [text]);
  }

  return { read, write, open, save };
})();
