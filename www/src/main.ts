// Loads the module and wires the page, or says why it cannot.
import "./style/index.css";
import { wireAddress } from "./address";
import { wireClock } from "./clock";
import { byId, root } from "./dom";
import { wireFocus } from "./focus";
import { startFresh } from "./fresh";
import { guardCalls, hasStopped, stopPage } from "./guard";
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
import { restoreProjector, sayDamaged, wireStopped } from "./stopped";
import { wireTools } from "./tools";
import { unpack } from "./unpack";

async function load(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await unpack(PERCORSI_WASM).arrayBuffer());
  await percorsi({ module_or_path: module });
  // The stage is measured once, in its own fonts.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  return module;
}

function start(module: WebAssembly.Module): void {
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
