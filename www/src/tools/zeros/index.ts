// Zeri, which has no controls.
import "./style.css";
import { mount } from "../../dom";
import markup from "./markup.html";

export function wireZeros(): void {
  mount(markup);
}
