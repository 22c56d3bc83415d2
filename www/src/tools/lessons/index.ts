// The bar of a lesson's scene.
import "./style.css";
import { buttons, mount, onChoice } from "../../dom";
import { send } from "../../session";
import markup from "./markup.html";

export function wireLessons(): void {
  mount(markup);
  onChoice("scene", (number) => send({ lessons: { scene: Number(number) } }));
  buttons({
    "scene-answer": { lessons: "toggleAnswer" },
    "scene-previous": { lessons: "previous" },
    "scene-next": { lessons: "next" },
    "scene-again": { lessons: "resume" },
    "scene-close": { lessons: "close" },
  });
}
