/** The programs kept in the browser, one in each slot. Without storage they last until the page is closed. */
const ProgramStore = (() => {
  const PREFIX = "percorsi.program.";
  /** How many replaced texts each exercise keeps. */
  const EARLIER = 30;
  /** @type {Map<string, Program>} What storage would not take. */
  const unsaved = new Map();

  /**
   * @param {string} slot
   * @returns {{ program?: Program, trouble?: string }} The trouble is a key of the catalogue.
   */
  function stored(slot) {
    let text;
    try {
      text = localStorage.getItem(PREFIX + slot);
    } catch {
      return { trouble: "store.refused" };
    }
    try {
      return text === null ? {} : { program: ProgramFile.read(text) };
    } catch {
      return { trouble: "store.unreadable" };
    }
  }

  /** @type {typeof stored} */
  function load(slot) {
    const found = stored(slot);
    return unsaved.has(slot) ? { program: unsaved.get(slot), trouble: found.trouble ?? "store.full" } : found;
  }

  /**
   * Saves a program, but never over something that could not be read.
   * @param {string} slot
   * @param {Program} program
   * @returns {string | undefined} The trouble, if any.
   */
  function save(slot, program) {
    unsaved.set(slot, program);
    const { trouble } = stored(slot);
    if (trouble) return trouble;
    try {
      localStorage.setItem(PREFIX + slot, ProgramFile.write(program));
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "store.full" : "store.refused";
    }
    unsaved.delete(slot);
    return undefined;
  }

  /** @type {(exercise: string) => string[]} The slots for texts that were replaced, the latest first. */
  const earlierSlots = (exercise) => Array.from({ length: EARLIER }, (_, at) => `${exercise}.earlier.${at + 1}`);

  /** @type {(exercise: string) => Program[]} */
  const earlier = (exercise) => earlierSlots(exercise).flatMap((slot) => load(slot).program ?? []);

  /** @type {(exercise: string, programs: Program[]) => void} */
  function setEarlier(exercise, programs) {
    const usable = earlierSlots(exercise).filter((slot) => stored(slot).trouble !== "store.unreadable");
    for (const [at, slot] of usable.entries()) {
      unsaved.delete(slot);
      if (programs[at]) save(slot, programs[at]);
      else if (stored(slot).program) localStorage.removeItem(PREFIX + slot);
    }
  }

  return { load, save, earlier, setEarlier };
})();
