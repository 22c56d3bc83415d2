/** Saving tables and pictures, and printing the worksheet. */
const Files = (() => {
  /** A picture saved on its own has no style sheet, so it carries this one. */
  const PICTURE_STYLE =
    "svg{font-family:Arial,sans-serif;text-anchor:middle;fill:#18202e}.paper{fill:#fff;stroke:#6d7482;stroke-width:.6}" +
    ".ruling{stroke:#c3c6cd;stroke-width:.3}" +
    ".gap{fill:#4d5668}.last{fill:#ffe58f}.trail{fill:none;stroke:#7ea2f5;stroke-width:.6;stroke-linecap:round;" +
    "stroke-linejoin:round}.ribbon .trail{stroke:#c3d5fc;stroke-width:7}";

  /**
   * @param {string} name A key of the catalogue.
   * @param {BlobPart[]} parts
   */
  function saveCsv(name, parts) {
    // The byte order mark tells a spreadsheet that the text is UTF-8.
    Page.download(`${percorsi.say(name)}.csv`, "text/csv", ["\ufeff", ...parts]);
  }

  async function saveSolutions() {
    Clock.stop();
    const parts = [];
    for (let text = percorsi.solutionsCsv(0); text; text = percorsi.solutionsCsv(parts.length)) {
      parts.push(new Blob([text]));
      await new Promise((resume) => setTimeout(resume));
    }
    saveCsv("name.solutions", parts);
  }

  /** @param {string} markup */
  function saveSvg(markup) {
    const svg = markup
      .replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" width="600" ')
      .replace("</svg>", `<style>${PICTURE_STYLE}</style></svg>`)
      .replaceAll("&nbsp;", " ");
    Page.download(`${percorsi.say("name.board")}.svg`, "image/svg+xml", [svg]);
  }

  function printWorksheet() {
    Clock.stop();
    if (!Page.attempt("print-worksheet", percorsi.drawWorksheet)) return;
    document.documentElement.toggleAttribute("data-printing", true);
    print();
  }

  function wire() {
    Page.onClick("save-solutions", saveSolutions);
    Page.onClick("save-finals", () => saveCsv("name.finals", [percorsi.finalsCsv()]));
    Page.onClick("save-count", () => saveCsv("name.count", [percorsi.tallyCsv() ?? ""]));
    Page.onClick("save-matrix", () => saveSvg(percorsi.matrixPicture()));
    Page.onClick("save-solution", () => saveSvg(Page.get("solution-large").innerHTML));
    Page.onClick("print-worksheet", printWorksheet);
    // The mark stays until the page is next touched, since some browsers lay out the paper after print() returns.
    for (const event of ["pointerdown", "keydown"]) {
      document.addEventListener(event, () => document.documentElement.toggleAttribute("data-printing", false));
    }
  }

  return { wire };
})();
