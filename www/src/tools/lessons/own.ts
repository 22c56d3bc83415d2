// A teacher's own lessons: adding a screen to one, editing it, its file and its handout.
import "./own.css";
import "./handout.css";
import { byId, closeDialogs, field, mount, onChoice, onClick, onValue } from "../../dom";
import { save, textOf } from "../../files";
import { focus, showDialog } from "../../focus";
import { printExport } from "../../printing";
import { send } from "../../session";
import markup from "./own.html";

const edit = (change: percorsi.LessonEdit): boolean => send({ lessons: { edit: change } });

function followChoiceOfLesson(): void {
  byId("new-title-entry").hidden = field("new-scene-lesson").value !== "";
}

function openAddDialog(): void {
  closeDialogs();
  send({ links: { share: undefined } });
  send({ lessons: "prepareToAdd" });
  followChoiceOfLesson();
  showDialog("add-dialog", byId("new-title-entry").hidden ? "new-question" : "new-title");
}

function add(): void {
  const [chosen, title, question, answer] = ["new-scene-lesson", "new-title", "new-question", "new-answer"].map(
    (id) => field(id).value,
  );
  const lesson = chosen === "" ? undefined : Number(chosen);
  if (!send({ lessons: { add: { lesson, title, question, answer } } })) return;
  for (const id of ["new-title", "new-question", "new-answer"]) field(id).value = "";
  followChoiceOfLesson();
  focus("close-add");
}

const ACTIONS: Record<string, (id: number) => unknown> = {
  edit: (showEditor) => send({ lessons: { showEditor } }),
  copy: (copy) => send({ lessons: { copy } }),
  handout: (showHandout) => send({ lessons: { showHandout } }),
  save: (choose) => send({ lessons: { choose } }) && save("lesson"),
  delete: (id) => send({ lessons: { delete: id } }),
};

function act(actionAndLesson: string): void {
  const [action, id] = actionAndLesson.split(" ");
  closeDialogs();
  ACTIONS[action](Number(id));
  if (action !== "save") byId("pane-class").scrollTop = 0;
}

/** A field's id is `question-3` or `answer-3`. */
function typeInScene({ target }: Event): void {
  const { id, value } = target as HTMLTextAreaElement;
  const [kind, index] = id.split("-");
  edit(kind === "question" ? { question: [Number(index), value] } : { answer: [Number(index), value] });
}

async function openChosen(): Promise<void> {
  const file = field("lesson-file").files?.[0];
  if (!file) return;
  send({ lessons: { openFile: [file.name, await textOf(file)] } });
  field("lesson-file").value = "";
}

export function wireOwnLessons(): void {
  mount(markup);
  onChoice("add-scene", openAddDialog);
  onValue("new-scene-lesson", "change", followChoiceOfLesson);
  onClick("add-scene", add);
  onClick("close-add", closeDialogs);
  onChoice("lesson", act);
  onChoice("undo-deletion", () => send({ lessons: "undoDeletion" }));
  onClick("open-lesson", () => field("lesson-file").click());
  onValue("lesson-file", "change", openChosen);
  onValue<percorsi.Language>("lessons-language", "change", (language) => send({ setNotation: language }));

  onValue("lesson-title", "input", (title) => edit({ title }));
  byId("lesson-scenes").addEventListener("input", typeInScene);
  // The focus follows the scene, so that one key moves it again.
  onChoice("scene-up", (index) => edit({ moveUp: Number(index) }) && focus(`scene-up-${Number(index) - 1}`));
  onChoice("scene-down", (index) => edit({ moveUp: Number(index) + 1 }) && focus(`scene-down-${Number(index) + 1}`));
  onChoice("scene-delete", (index) => edit({ delete: Number(index) }));
  onClick("print-handout", () => printExport("handout"));
}
