// In classe: the way to each of its jobs, the projector and the language.
import "./style.css";
import { byId, mount, onChoice, onClick, onValue } from "../../dom";
import { focus } from "../../focus";
import { send } from "../../session";
import { project } from "../../stage/room";
import markup from "./markup.html";

const FIRST_CONTROLS: Record<percorsi.ClassPage, string> = {
  home: "compose-task",
  compose: "task-title",
  mark: "choose-hand-ins",
  paper: "print-paper",
};

export function wireClass(): void {
  mount(markup);
  onChoice<percorsi.ClassPage>("class-page", (page) => {
    send({ class: page });
    focus(FIRST_CONTROLS[page]);
    byId("pane-class").scrollTop = 0;
  });
  onClick("projector", () => send({ openTool: undefined }) && project(true));
  onClick("leave-projector", () => project(false));
  onValue<percorsi.Lang>("language", "change", (lang) => send({ setLang: lang }));
}
