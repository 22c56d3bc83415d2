// In classe: the way to each of its jobs, the projector and the language.
import "./style.css";
import { byId, mount, onChoice, onClick, onSetting } from "../../dom";
import { focus } from "../../focus";
import { send, status } from "../../session";
import { project } from "../../stage/room";
import { openClassHome } from "../open";
import markup from "./markup.html";

const FIRST_CONTROLS: Record<percorsi.ClassPage, string> = {
  home: "compose-task",
  compose: "task-title",
  mark: "choose-hand-ins",
  paper: "print-paper",
  lessons: "open-lesson",
  editor: "lesson-title",
  handout: "print-handout",
};

/** In classe is only the way there, so it gives its place back to the scene, or to the program. */
export function startProjector(): void {
  if (status().tool === "class") send(status().teaching ? { lessons: "resume" } : { openTool: undefined });
  project(true);
}

export function wireClass(): void {
  mount(markup);
  onChoice<percorsi.ClassPage>("class-page", (page) => {
    send({ class: page });
    focus(FIRST_CONTROLS[page]);
    byId("pane-class").scrollTop = 0;
    window.scrollTo(0, 0);
  });
  onClick("menu-lessons", openClassHome);
  onClick("projector", startProjector);
  onClick("leave-projector", () => project(false));
  onSetting<percorsi.Lang>("language", (lang) => send({ setLang: lang }));
}
