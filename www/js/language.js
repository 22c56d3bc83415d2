/**
 * Translates the markup's own text. Its Italian is in `index.html`; an element's `data-t` names the English in the
 * catalogue, and so does `data-t-label` for its label and title.
 */
const Language = (() => {
  /** @type {{ key: string, italian: string, write: (text: string) => void }[]} */
  const texts = [];

  function collect() {
    for (const element of Page.all("[data-t]")) {
      const write = (/** @type {string} */ markup) => {
        element.innerHTML = markup;
      };
      texts.push({ key: element.dataset.t ?? "", italian: element.innerHTML, write });
    }
    for (const element of Page.all("[data-t-label]")) {
      for (const name of ["aria-label", "title", "placeholder"]) {
        const italian = element.getAttribute(name);
        const write = (/** @type {string} */ text) => element.setAttribute(name, text);
        if (italian) texts.push({ key: element.dataset.tLabel ?? "", italian, write });
      }
    }
  }

  function translate() {
    const lang = percorsi.say("lang");
    document.documentElement.lang = lang;
    Page.field("language").value = lang;
    for (const { key, italian, write } of texts) write(lang === "it" ? italian : percorsi.say(`page.${key}`));
  }

  function wire() {
    collect();
    Page.get("language").addEventListener("change", () => percorsi.setEnglish(Page.field("language").value === "en"));
    document.addEventListener("percorsi:lang", translate);
  }

  return { wire };
})();
