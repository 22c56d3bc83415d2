// Strategie: choosing one, and comparing them.
import "./style.css";
import { buttons, mount, onChoice } from "../../dom";
import { send } from "../../session";
import markup from "./markup.html";

export function wireStrategy(): void {
  mount(markup);
  onChoice("strategy", (strategy) => send({ strategy: { choose: strategy } }));
  buttons({ compare: { strategy: "startRace" }, "cancel-race": { strategy: "cancelRace" } });
}
