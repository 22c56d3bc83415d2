// The bar of a lesson's scene.
import "./style.css";
import { buttons, mount, onChoice } from "../dom";
import { send } from "../session";
import markup from "./markup.html";

export function wireLesson(): void {
  mount(markup);
  onChoice("scene", (number) => send({ teach: { scene: Number(number) } }));
  buttons({
    "scene-answer": { teach: "toggleAnswer" },
    "scene-previous": { teach: "previous" },
    "scene-next": { teach: "next" },
    "scene-again": { teach: "resume" },
    "scene-close": { teach: "close" },
  });
}
