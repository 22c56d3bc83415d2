// Loads the module and wires the page, or says why it cannot.
import "./style/index.css";
import { wireClock } from "./clock";
import { byId, root } from "./dom";
import { wireFocus } from "./focus";
import { startFresh } from "./fresh";
import { guardCalls, hasStopped, stopPage } from "./guard";
import { wireJobs } from "./jobs";
import { wireKeys } from "./keys";
import { wireLanguage } from "./language";
import { wireShare } from "./links";
import { wireAddress } from "./links/address";
import { wireScrolling } from "./scrolling";
import { connect } from "./session";
import { wireControls } from "./stage/controls";
import { wireEditProgram, wireProgram } from "./stage/program";
import { wireRoom } from "./stage/room";
import { wireSolutions } from "./stage/solutions";
import { wireTheme } from "./stage/theme";
import { restoreProjector, sayDamaged, wireStopped } from "./stopped";
import { wireTools } from "./tools";
import { wireLessons } from "./tools/lessons";
import { unpack } from "./unpack";

async function load(): Promise<WebAssembly.Module> {
  // The stage is measured once, in its own fonts.
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const module = await WebAssembly.compile(await unpack(PERCORSI_WASM).arrayBuffer());
  await percorsi({ module_or_path: module });
  await fonts;
  return module;
}

function start(module: WebAssembly.Module): void {
  connect();
  wireClock();
  wireJobs(module);
  wireFocus();
  wireScrolling();
  wireControls();
  wireProgram();
  wireLessons();
  wireShare();
  wireSolutions();
  wireTools();
  wireKeys();
  // The markup is whole by now.
  wireEditProgram();
  wireLanguage();
  wireTheme();
  wireRoom();
  percorsi.init();
  wireAddress();
  // A watcher's error does not come this far.
  if (hasStopped()) return;
  byId("controls").toggleAttribute("disabled", false);
  restoreProjector();
  root.toggleAttribute("data-ready", true);
}

async function main(): Promise<void> {
  startFresh();
  let module: WebAssembly.Module;
  try {
    module = await load();
  } catch (error) {
    console.error(error);
    sayDamaged();
    return;
  }
  guardCalls();
  wireStopped();
  try {
    start(module);
  } catch (error) {
    stopPage();
    reportError(error);
  }
}

if (!browserIsTooOld) main();
