// Prevedi: answering by finger, by pointer and by keyboard.
import "./style.css";
import { byId, mount, onChoice, onSubmit } from "../../dom";
import { focus } from "../../focus";
import { handleGridKey, onTap, point } from "../../grid";
import { send, status } from "../../session";
import markup from "./markup.html";

const isPredicting = (): boolean => status().tool === "predict";

const BUTTONS: Record<string, percorsi.Command> = {
  undo: { drive: "back" },
  next: { drive: "step" },
  again: { predict: "nextRound" },
};

const KEYS: Record<string, percorsi.Command> = {
  f: { predict: { choose: "outside" } },
  i: { predict: { choose: "back" } },
  backspace: { drive: "back" },
  " ": { drive: "step" },
};

/** The question is drawn again, and takes the focus of the button that has gone with it. */
function answer(command: percorsi.Command, focused: string = "question"): void {
  if (!send(command)) return;
  const { cursor } = status();
  if (cursor) point("matrix", cursor);
  focus(focused);
}

/** Tells whether the key was one of a round's. */
export function predictByKey(key: string): boolean {
  if (!isPredicting()) return false;
  const command = /^\d$/.test(key) ? { predict: { digit: Number(key) } } : KEYS[key.toLowerCase()];
  if (command) answer(command, "matrix");
  else if (handleGridKey("matrix", key, (confirm) => send({ predict: { confirm } }))) focus("matrix");
  else return false;
  return true;
}

/** The second tap of a double one would land on a value of L, which the first has just brought there. */
function ignoreSecondTaps(): void {
  const NEAR = 20;
  let last = { x: 0, y: 0 };
  byId("question").addEventListener("click", (event) => {
    const isDouble = event.detail > 1 && Math.hypot(event.x - last.x, event.y - last.y) < NEAR;
    last = event;
    if (isDouble && event.target instanceof Element && event.target.closest("[data-l]")) event.stopPropagation();
  });
}

export function wirePredict(): void {
  mount(markup);
  // Its keys come through predictByKey, wherever the focus is.
  onTap("matrix", isPredicting, (cell) => send({ predict: { choose: { cell } } }));
  onChoice<"outside" | "back">("does", (choose) => answer({ predict: { choose } }));
  onChoice("l", (l) => answer({ predict: { answer: Number(l) } }));
  onChoice("question", (at) => answer({ predict: { review: Number(at) } }));
  onChoice("predict", (name) => answer(BUTTONS[name]));
  onSubmit("round-seed", "deal-round", (deal) => answer({ predict: { deal } }));
  ignoreSecondTaps();
}
