/** Small helpers that every control uses. */
const Page = {
  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  get(id) {
    const element = document.getElementById(id);
    if (!element) throw new Error(`The page has no #${id}.`);
    return element;
  },

  /**
   * @param {string} id
   * @returns {HTMLInputElement}
   */
  field(id) {
    return /** @type {HTMLInputElement} */ (Page.get(id));
  },

  /**
   * @param {string} selector
   * @returns {HTMLElement[]}
   */
  all(selector) {
    return Array.from(/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector)));
  },

  /**
   * @param {string} id
   * @param {() => unknown} action
   */
  onClick(id, action) {
    Page.get(id).addEventListener("click", () => action());
  },

  /**
   * Listens for clicks on any element that has a `data-` attribute, whenever it was drawn.
   * @param {string} name The attribute, without `data-`.
   * @param {(value: string) => unknown} action
   */
  onChoice(name, action) {
    document.addEventListener("click", (event) => {
      const chosen = event.target instanceof Element ? event.target.closest(`[data-${name}]`) : null;
      if (chosen) action(chosen.getAttribute(`data-${name}`) ?? "");
    });
  },

  /**
   * @param {string} id A form.
   * @param {() => unknown} action
   */
  onSubmit(id, action) {
    Page.get(id).addEventListener("submit", (event) => {
      event.preventDefault();
      action();
    });
  },

  /**
   * Shows a message beside a field, or clears it. The message's element is `#<id>-error`.
   * @param {string} id
   * @param {string} message
   */
  refuse(id, message) {
    Page.get(`${id}-error`).textContent = message;
    if (message) Page.get(id).setAttribute("aria-invalid", "true");
    else Page.get(id).removeAttribute("aria-invalid");
  },

  /**
   * Runs a command on behalf of a field, and shows its refusal there.
   * @param {string} id
   * @param {() => unknown} command
   * @returns {boolean} Whether the command was accepted.
   */
  attempt(id, command) {
    try {
      command();
    } catch (refusal) {
      if (typeof refusal !== "string") throw refusal;
      Page.refuse(id, refusal);
      return false;
    }
    Page.refuse(id, "");
    return true;
  },

  /**
   * Starts a worker. From a file, only a classic script in a Blob can be one.
   * @param {string} source
   * @returns {Worker}
   */
  worker(source) {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    return new Worker(address);
  },

  /**
   * @param {string} name
   * @param {string} type
   * @param {BlobPart[]} parts
   */
  download(name, type, parts) {
    const href = URL.createObjectURL(new Blob(parts, { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /**
   * Keeps a setting. Without storage it holds only until the page is closed.
   * @param {string} name
   * @param {string} value
   */
  remember(name, value) {
    try {
      localStorage.setItem(`percorsi.${name}`, value);
    } catch {
      // Nothing of the user's is lost.
    }
  },

  /**
   * @param {string} name
   * @returns {string | null}
   */
  recall(name) {
    try {
      return localStorage.getItem(`percorsi.${name}`);
    } catch {
      return null;
    }
  },

  /** Gives the narration to screen readers, which hear it only when the search stands still. */
  speak() {
    Page.get("spoken").textContent = Page.get("narration").textContent;
  },
};
