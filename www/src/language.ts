// Translates the markup's own text, which is written in Italian. An element's `data-t` names the English of its
// content, and `data-t-label` that of its label and title.
import { all, root, showSetting } from "./dom";
import { watch } from "./session";

type Translation = (lang: percorsi.Lang) => void;

function ofContent(element: HTMLElement): Translation {
  const texts = { it: element.innerHTML, en: ENGLISH[element.dataset.t ?? ""] };
  return (lang) => {
    if (element.innerHTML !== texts[lang]) element.innerHTML = texts[lang];
  };
}

function ofLabels(element: HTMLElement): Translation[] {
  const names = ["aria-label", "title", "placeholder"].filter((name) => element.hasAttribute(name));
  return names.map((name) => {
    const texts = { it: element.getAttribute(name) ?? "", en: ENGLISH[element.dataset.tLabel ?? ""] };
    return (lang) => element.setAttribute(name, texts[lang]);
  });
}

export function wireLanguage(): void {
  const translations = [...all("[data-t]").map(ofContent), ...all("[data-t-label]").flatMap(ofLabels)];
  watch(
    ({ lang }) => lang,
    (lang) => {
      root.lang = lang;
      showSetting("language", lang);
      for (const translate of translations) translate(lang);
    },
  );
}
