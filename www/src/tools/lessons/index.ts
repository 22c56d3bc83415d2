// A lesson's scene: its bar, its index, and the panels that only scenes have.
import "./style.css";
import { buttons, byId, closeDialogs, mount, onChoice, onClick, onValue, root } from "../../dom";
import { showDialog } from "../../focus";
import { send, watch } from "../../session";
import markup from "./markup.html";

function open(lessonAndScene: string): void {
  const [lesson, scene] = lessonAndScene.split(" ").map(Number);
  closeDialogs();
  send({ lessons: { open: [lesson, scene] } });
}

function showIndex(): void {
  showDialog("index-dialog", "close-index");
  byId("scene-list").querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
}

export function wireLessons(): void {
  mount(markup);
  onChoice("scene", (number) => send({ lessons: { scene: Number(number) } }));
  onChoice("open-scene", open);
  watch(
    ({ isSceneAlone }) => isSceneAlone,
    (isAlone) => root.toggleAttribute("data-scene-alone", isAlone),
  );
  buttons({
    "scene-answer": { lessons: "toggleAnswer" },
    "scene-previous": { lessons: "previous" },
    "scene-next": { lessons: "next" },
    "scene-all": { lessons: "toggleAll" },
    "scene-again": { lessons: "resume" },
    "scene-close": { lessons: "close" },
  });
  onClick("scene-index", showIndex);
  onClick("close-index", closeDialogs);
  onValue<percorsi.Language>("scene-language", "change", (language) => send({ setNotation: language }));
}
