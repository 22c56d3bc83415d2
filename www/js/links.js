/** The address bar, the examples, "Copia link" and "Apri link". */
const Links = (() => {
  /** @param {string} link */
  const address = (link) => `${location.href.split("#")[0]}#${link}`;

  function writeAddress() {
    const { link, address: fragment } = percorsi.describe();
    history.replaceState(null, "", address(fragment));
    for (const example of Page.all("[data-link]")) {
      example.setAttribute("aria-pressed", String(example.dataset.link === link));
    }
  }

  /** @param {string} sentence What to say about a bad link, as a key of the catalogue. */
  function readAddress(sentence) {
    try {
      percorsi.openAddress(location.hash);
    } catch (refusal) {
      if (typeof refusal !== "string") throw refusal;
      writeAddress();
      Page.get("error").textContent = percorsi.say(sentence, [refusal]);
    }
  }

  async function copy() {
    const field = Page.field("link");
    field.value = address(percorsi.linkToShare(Page.field("link-cycle").checked));
    Page.refuse("link", "");
    try {
      await navigator.clipboard.writeText(field.value);
      Page.get("link-status").textContent = percorsi.say("link.copied");
    } catch {
      field.select();
      Page.get("link-status").textContent = percorsi.say("link.select");
    }
  }

  function ask() {
    Tools.open("examples");
    Page.get("link").focus();
    Page.field("link").select();
  }

  function openPasted() {
    const opened = Page.attempt("link", () => percorsi.openPasted(Page.field("link").value));
    Page.get("link-status").textContent = opened ? percorsi.say("link.opened") : "";
    // The keys do nothing while the field has the focus.
    if (opened) Page.get("run").focus();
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
    document.addEventListener("percorsi:lang", writeAddress);
    if (location.hash) readAddress("link.fallback");
  }

  return { ask, wire };
})();
