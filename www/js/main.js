/** Loads the module and wires the controls, or says why it cannot. */
(async () => {
  // These sentences are for when the module, which holds all the others, does not work.
  const TROUBLE = {
    unbuilt: {
      it: "Manca il programma compilato. Esegui ./build.sh nella cartella del progetto e ricarica la pagina, oppure apri il file percorsi.html, che contiene già tutto.",
      en: "The compiled program is missing. Run ./build.sh in the project’s folder and reload, or open the file percorsi.html, which has everything in it.",
    },
    unsupported: {
      it: "Questo browser non esegue WebAssembly, o è troppo vecchio. Apri la pagina con una versione recente di Firefox, Chrome, Edge o Safari.",
      en: "This browser does not run WebAssembly, or is too old. Open the page in a recent Firefox, Chrome, Edge or Safari.",
    },
    damaged: {
      it: "Il programma non si avvia: il file potrebbe essere danneggiato. Procuratene una nuova copia.",
      en: "The program does not start: the file may be damaged. Get a fresh copy.",
    },
    panic: {
      it: "Il programma si è fermato per un errore interno. Ricarica la pagina per ricominciare.",
      en: "The program has stopped on an internal error. Reload the page to start again.",
    },
  };

  /** @param {keyof TROUBLE} trouble */
  function fail(trouble) {
    Clock.halt();
    Page.get("error").textContent = TROUBLE[trouble][/lang=en/i.test(location.hash) ? "en" : "it"];
    Page.get("controls").toggleAttribute("disabled", true);
  }

  /** @returns {Promise<WebAssembly.Module>} */
  async function compile() {
    const packed = Uint8Array.from(atob(PERCORSI_WASM), (character) => character.charCodeAt(0));
    const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(bytes).arrayBuffer());
  }

  if (typeof percorsi === "undefined") return fail("unbuilt");
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") return fail("unsupported");
  let module;
  try {
    module = await compile();
    await percorsi({ module_or_path: module });
  } catch (error) {
    console.error(error);
    return fail("damaged");
  }

  document.addEventListener("percorsi:panic", () => fail("panic"));
  window.addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("panic");
  });
  percorsi.init();
  Jobs.wire(module);
  // Links comes last: it opens the address, and the others must hear of that.
  for (const part of [Language, Display, Controls, Jumps, Solutions, Files, Tools, Editor, Lab, Play, Keys, Links])
    part.wire();
  Page.get("controls").toggleAttribute("disabled", false);
  document.documentElement.toggleAttribute("data-ready", true);
})();
