/** The laboratory's pane: the exercise, its hints, and keeping the pupil's text. */
const Lab = (() => {
  const HINTS = 3;
  let hintsShown = 0;

  const exercise = () => Page.field("exercise").value;
  /** The slot that keeps the text which "Ricomincia" or a file has replaced. */
  const spareSlot = () => `${exercise()}.previous`;

  /** @returns {Program} */
  const program = () => ({ exercise: exercise(), link: percorsi.describe().link, boxes: CodeBox.read() });

  /** @returns {Boxes} */
  function startingBoxes() {
    const [init, cycle, attempt] = percorsi.startingProgram(exercise());
    return { init, cycle, try: attempt };
  }

  /** @param {string | undefined} trouble */
  function tell(trouble) {
    Page.get("store-trouble").textContent = trouble ? percorsi.say(trouble) : "";
  }

  function keep() {
    tell(ProgramStore.save(exercise(), program()));
  }

  function showHints() {
    const hints = Array.from({ length: hintsShown }, (_, at) => percorsi.say(`hint.${exercise()}.${at + 1}`));
    const items = hints.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
    Page.get("hints").replaceChildren(...items);
    Page.get("hint").hidden = exercise() === "free" || hintsShown === HINTS;
  }

  /** Shows the exercise's saved text, or its starting program if the pupil has not touched it. */
  function show() {
    if (Tools.current() !== "lab") return;
    const saved = ProgramStore.load(exercise());
    CodeBox.write(saved.program?.boxes ?? startingBoxes());
    tell(saved.trouble);
    Page.get("statement").textContent = percorsi.say(`exercise.${exercise()}`);
    Page.get("swap-program").hidden = !ProgramStore.load(spareSlot()).program;
    showHints();
  }

  /** @param {Boxes} boxes Takes the place of the pupil's text, which goes to the spare slot. */
  function replace(boxes) {
    Controls.reset();
    if (JSON.stringify(boxes) === JSON.stringify(CodeBox.read())) return;
    if (ProgramStore.load(exercise()).program) ProgramStore.save(spareSlot(), program());
    CodeBox.write(boxes);
    keep();
    show();
  }

  function changeExercise() {
    hintsShown = 0;
    Controls.reset();
    show();
  }

  async function openFile() {
    const input = Page.field("program-file");
    const file = input.files?.[0];
    if (!file) return;
    try {
      const opened = await ProgramFile.open(file);
      Tools.open("lab");
      percorsi.openLink(opened.link);
      Page.field("exercise").value = opened.exercise;
      changeExercise();
      replace(opened.boxes);
      Page.refuse("open-program", "");
    } catch (refusal) {
      Page.refuse("open-program", typeof refusal === "string" ? refusal : percorsi.say("file.foreign"));
    }
    input.value = "";
  }

  function wire() {
    CodeBox.wire(keep);
    Page.get("exercise").addEventListener("change", changeExercise);
    Page.onClick("hint", () => {
      hintsShown++;
      showHints();
    });
    Page.onClick("restart-program", () => replace(startingBoxes()));
    Page.onClick("swap-program", () => replace(ProgramStore.load(spareSlot()).program?.boxes ?? CodeBox.read()));
    Page.onClick("save-program", () => Page.attempt("open-program", () => ProgramFile.save(program())));
    Page.onClick("open-program", () => Page.get("program-file").click());
    Page.get("program-file").addEventListener("change", openFile);
    for (const event of ["percorsi:tool", "percorsi:puzzle", "percorsi:lang"]) document.addEventListener(event, show);
    // Another tab may be editing the same program.
    window.addEventListener("storage", show);
  }

  return { wire };
})();
