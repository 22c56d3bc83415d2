/** The laboratory's pane: the exercise, its hints, and keeping the pupil's text. */
const Lab = (() => {
  const HINTS = 3;
  let hintsShown = 0;

  const exercise = () => Page.field("exercise").value;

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

  function edit() {
    // What runs is the text as it was. The next Esegui starts again from this one.
    Clock.stop();
    keep();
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
    const foreign = saved.program && saved.program.link !== percorsi.describe().link;
    tell(saved.trouble ?? (foreign ? "store.other-puzzle" : undefined));
    Page.get("statement").textContent = percorsi.say(`exercise.${exercise()}`);
    Page.get("swap-program").hidden = ProgramStore.earlier(exercise()).length === 0;
    showHints();
  }

  /**
   * Puts another text in the boxes. The pupil's own joins the earlier ones.
   * @param {Boxes} boxes
   * @param {boolean} [browsing] Whether the pupil is going through those, so that it joins them last.
   */
  function replace(boxes, browsing = false) {
    Controls.reset();
    /** @type {(one: Boxes, other: Boxes) => boolean} */
    const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
    const own = ProgramStore.load(exercise()).program ? [program()] : [];
    const earlier = ProgramStore.earlier(exercise()).filter((old) => !same(old.boxes, CodeBox.read()));
    const all = browsing ? [...earlier, ...own] : [...own, ...earlier];
    ProgramStore.setEarlier(
      exercise(),
      all.filter((old) => !same(old.boxes, boxes)),
    );
    CodeBox.write(boxes);
    keep();
    show();
  }

  function changeExercise() {
    hintsShown = 0;
    Page.remember("exercise", exercise());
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
    CodeBox.wire(edit);
    const recalled = Page.recall("exercise");
    if (Page.all("#exercise option").some((option) => option.getAttribute("value") === recalled)) {
      Page.field("exercise").value = String(recalled);
    }
    Page.onClick("run-program", () => {
      Controls.run();
      Page.get("demo").scrollIntoView();
    });
    Page.get("exercise").addEventListener("change", changeExercise);
    Page.onClick("hint", () => {
      hintsShown++;
      showHints();
    });
    Page.onClick("restart-program", () => replace(startingBoxes()));
    Page.onClick("swap-program", () => replace(ProgramStore.earlier(exercise())[0]?.boxes ?? CodeBox.read(), true));
    Page.onClick("save-program", () => Page.attempt("open-program", () => ProgramFile.save(program())));
    Page.onClick("open-program", () => Page.get("program-file").click());
    Page.get("program-file").addEventListener("change", openFile);
    for (const event of ["percorsi:tool", "percorsi:puzzle", "percorsi:lang"]) document.addEventListener(event, show);
    // Another tab may be editing the same program.
    window.addEventListener("storage", show);
  }

  return { wire };
})();
