// Small helpers that every control uses.
import { send } from "./session";

export const root = document.documentElement;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

export const field = (id: string): HTMLInputElement => byId<HTMLInputElement>(id);

export const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

/** Adds markup to the page. Each of its outer elements names, in `data-into`, the one that it goes into. */
export function mount(markup: string): void {
  const template = document.createElement("template");
  template.innerHTML = markup;
  for (const element of [...template.content.children]) {
    const parentId = element.getAttribute("data-into") ?? "";
    byId(parentId).append(element);
  }
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", () => action());
}

/** Makes each button send its command. */
export function buttons(commands: Record<string, percorsi.Command>): void {
  for (const [id, command] of Object.entries(commands)) onClick(id, () => send(command));
}

/** Listens for clicks on any element that has the attribute `data-<name>`, whenever it was drawn. */
export function onChoice<Value extends string>(name: string, action: (value: Value) => unknown): void {
  document.addEventListener("click", ({ target }) => {
    const chosen = target instanceof Element ? target.closest(`[data-${name}]`) : null;
    if (chosen) action(chosen.getAttribute(`data-${name}`) as Value);
  });
}

/** Listens to a field, or to the fields inside an element. */
export function onValue<Value extends string>(
  id: string,
  event: "input" | "change",
  action: (value: Value) => unknown,
): void {
  byId(id).addEventListener(event, ({ target }) => action((target as HTMLInputElement).value as Value));
}

/** A setting has a list in each place where someone may look for it. */
const listsOf = (setting: string): HTMLSelectElement[] => all(`[data-setting=${setting}]`) as HTMLSelectElement[];

export function onSetting<Value extends string>(setting: string, action: (value: Value) => unknown): void {
  for (const list of listsOf(setting)) list.addEventListener("change", () => action(list.value as Value));
}

export function showSetting(setting: string, value: string): void {
  for (const list of listsOf(setting)) list.value = value;
}

/** Enter in a field, or the button beside it. A form would not submit inside a sandboxed frame. */
export function onSubmit(fieldId: string, buttonId: string, action: (value: string) => unknown): void {
  onClick(buttonId, () => action(field(fieldId).value));
  byId(fieldId).addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    action(field(fieldId).value);
  });
}
