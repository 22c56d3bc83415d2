// Loads the module and wires the page, or says why it cannot.
import "./style/index.css";
import { wireAddress } from "./address";
import { haltClock, wireClock } from "./clock";
import { byId, root } from "./dom";
import { wireFocus } from "./focus";
import { startFresh } from "./fresh";
import { wireJobs } from "./jobs";
import { wireKeys } from "./keys";
import { wireLanguage } from "./language";
import { wireLesson } from "./lesson";
import { wireProgram } from "./program";
import { connect } from "./session";
import { wireShare } from "./share";
import { wireSolutions } from "./solutions";
import { wireControls } from "./stage/controls";
import { wireRoom } from "./stage/room";
import { wireTheme } from "./stage/theme";
import { wireTools } from "./tools";
import { unpack } from "./unpack";

/** These sentences are for when the module, which holds the others, does not work. */
const TROUBLE = {
  damaged: {
    it: "Il programma non si avvia: il file potrebbe essere danneggiato. Procuratene una nuova copia.",
    en: "The program does not start: the file may be damaged. Get a fresh copy.",
  },
  panic: {
    it: "Il programma si è fermato per un errore interno. Ricarica la pagina per ricominciare.",
    en: "The program has stopped on an internal error. Reload the page to start again.",
  },
};

function fail(trouble: keyof typeof TROUBLE): void {
  haltClock();
  byId("error").textContent = TROUBLE[trouble][/lang=en/i.test(location.hash) ? "en" : "it"];
  byId("controls").toggleAttribute("disabled", true);
}

async function load(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await unpack(PERCORSI_WASM).arrayBuffer());
  await percorsi({ module_or_path: module });
  // The stage is measured once, in its own fonts.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  return module;
}

function start(module: WebAssembly.Module): void {
  window.addEventListener("percorsi:panic", () => fail("panic"));
  window.addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("panic"));
  connect();
  wireClock();
  wireJobs(module);
  wireFocus();
  wireControls();
  wireProgram();
  wireLesson();
  wireShare();
  wireSolutions();
  wireTools();
  wireKeys();
  // The markup is whole by now.
  wireLanguage();
  wireTheme();
  wireRoom();
  percorsi.init();
  wireAddress();
  byId("controls").toggleAttribute("disabled", false);
  root.toggleAttribute("data-ready", true);
}

if (!browserIsTooOld) {
  startFresh();
  load().then(start, (error: unknown) => {
    console.error(error);
    fail("damaged");
  });
}
