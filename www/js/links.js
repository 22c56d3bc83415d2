/** The address bar, the examples, "Copia link" and "Apri link". */
const Links = (() => {
  /** @param {string} link */
  const address = (link) => `${location.href.split("#")[0]}#${link}`;

  function writeAddress() {
    const link = percorsi.describe().link;
    history.replaceState(null, "", address(link));
    for (const example of Page.all("[data-link]")) {
      example.setAttribute("aria-pressed", String(example.dataset.link === link));
    }
  }

  /** @param {string} sentence What to say about a bad link, as a key of the catalogue. */
  function readAddress(sentence) {
    try {
      percorsi.openLink(location.hash);
    } catch (refusal) {
      if (typeof refusal !== "string") throw refusal;
      writeAddress();
      Page.get("error").textContent = percorsi.say(sentence, [refusal]);
    }
  }

  async function copy() {
    const field = Page.field("link");
    field.value = address(percorsi.describe().link);
    Page.refuse("link", "");
    try {
      await navigator.clipboard.writeText(field.value);
      Page.get("link-status").textContent = percorsi.say("link.copied");
    } catch {
      field.select();
      Page.get("link-status").textContent = percorsi.say("link.select");
    }
  }

  function openPasted() {
    const opened = Page.attempt("link", () => percorsi.openPasted(Page.field("link").value));
    Page.get("link-status").textContent = opened ? percorsi.say("link.opened") : "";
  }

  function wire() {
    Page.onChoice("link", (link) => percorsi.openLink(link));
    Page.onClick("copy-link", copy);
    Page.onSubmit("link-form", openPasted);
    window.addEventListener("hashchange", () => readAddress("link.unchanged"));
    document.addEventListener("percorsi:puzzle", () => {
      Page.get("error").textContent = "";
      Page.get("link-status").textContent = "";
      writeAddress();
    });
    if (location.hash) readAddress("link.fallback");
  }

  return { wire };
})();
