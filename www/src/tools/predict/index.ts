// Prevedi: answering by finger, by pointer and by keyboard.
import "./style.css";
import { buttons, mount, onChoice, onSubmit } from "../../dom";
import { focus } from "../../focus";
import { handleGridKey, onTap, point } from "../../grid";
import { send, status } from "../../session";
import markup from "./markup.html";

const isPredicting = (): boolean => status().tool === "predict";

const BUTTONS: Record<string, percorsi.Command> = {
  undo: { drive: "back" },
  next: { drive: "step" },
  again: { predict: "nextRound" },
  restart: { homework: "restart" },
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

export function wirePredict(): void {
  mount(markup);
  // Its keys come through predictByKey, wherever the focus is.
  onTap("matrix", isPredicting, (cell) => send({ predict: { choose: { cell } } }));
  onChoice<"outside" | "back">("does", (choose) => answer({ predict: { choose } }));
  onChoice("l", (l) => answer({ predict: { answer: Number(l) } }));
  onChoice("question", (at) => answer({ predict: { review: Number(at) } }));
  onChoice("predict", (name) => answer(BUTTONS[name]));
  onSubmit("round-seed", "deal-round", (deal) => answer({ predict: { deal } }));
  buttons({ "close-round": { predict: "close" } });
}
