// The bar of a lesson's scene.
import "./style.css";
import { buttons, mount, onChoice, root } from "../../dom";
import { send, watch } from "../../session";
import markup from "./markup.html";

export function wireLessons(): void {
  mount(markup);
  onChoice("scene", (number) => send({ lessons: { scene: Number(number) } }));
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
}
