/** The address bar, the examples, "Copia link" and "Apri link". */
const Links = (() => {
  /** @param {string} link */
  const address = (link) => `${location.href.split("#")[0]}#${link}`;

  /** @type {string[]} The puzzles opened so far, the current one last. */
  const opened = [];

  function notePuzzle() {
    const { link } = percorsi.describe();
    if (link !== opened.at(-1)) opened.push(link);
    if (opened.length > 500) opened.shift();
    Page.get("undo-puzzle").hidden = opened.length < 2;
  }

  function undo() {
    opened.pop();
    percorsi.openLink(opened.at(-1) ?? "");
  }

  function writeAddress() {
    const { link, address: fragment } = percorsi.describe();
    try {
      history.replaceState(null, "", address(fragment));
    } catch {
      // Browsers refuse this when it comes hundreds of times in a few seconds.
    }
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
    if (!Page.get("link").offsetParent) Tools.open("examples");
    Page.get("link").focus();
    Page.field("link").select();
  }

  function openPasted() {
    const accepted = Page.attempt("link", () => percorsi.openPasted(Page.field("link").value));
    Page.get("link-status").textContent = accepted ? percorsi.say("link.opened") : "";
    // The keys do nothing while the field has the focus.
    if (accepted) Page.get(Tools.current() === "play" ? "matrix" : "run").focus();
  }

  function wire() {
    Page.onChoice("link", (link) => percorsi.openLink(link));
    Page.onClick("undo-puzzle", undo);
    Page.onClick("copy-link", copy);
    Page.onSubmit("link-form", openPasted);
    window.addEventListener("hashchange", () => readAddress("link.unchanged"));
    document.addEventListener("percorsi:puzzle", () => {
      Page.get("error").textContent = "";
      Page.get("link-status").textContent = "";
      writeAddress();
      notePuzzle();
    });
    for (const event of ["percorsi:lang", "percorsi:address"]) document.addEventListener(event, writeAddress);
    if (location.hash) readAddress("link.fallback");
    notePuzzle();
  }

  return { ask, wire };
})();
