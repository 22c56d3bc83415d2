// The address bar and the browser's history. Each entry keeps the place that Back, Forward or a reload returns to.
import { hasStopped, onStop } from "../guard";
import { send, status, watch } from "../session";

// Browsers refuse to touch the history more than about 100 times in 30 seconds, so writes are rationed.
const MOST_WRITES_AT_ONCE = 30;
const MILLISECONDS_PER_WRITE = 500;

const RELOAD_KEY = "percorsi.reload";

let writesLeft = MOST_WRITES_AT_ONCE;
/** The place that the session gave last. A page that stops comes back to it. */
let latestPlace = "";
/** The address that goes with it. */
let latestAddress = "";
/** Whether the page is following Back or Forward, and so has nothing to tell the history. */
let isFollowing = false;
/** Whether the history has yet to be told that place. */
let isBehind = false;
let entriesAdded = 0;
/** The address of a page that was opened with no link. It keeps no `#` for as long as it shows that. */
let plainAddress: string | undefined;

function write(method: "pushState" | "replaceState", place: string, link: string): void {
  const keepsAddress = link === plainAddress && !location.hash;
  const page = location.href.split("#")[0];
  try {
    history[method]({ place }, "", keepsAddress ? undefined : `${page}#${link}`);
  } catch {
    // Some frames have no history of their own.
  }
}

function notePlace(): void {
  latestPlace = percorsi.place();
  latestAddress = status().address;
  isBehind = !isFollowing;
}

/** Writes the latest place into the current entry. It does not call the module. */
function writePlace(): void {
  isBehind = false;
  writesLeft--;
  write("replaceState", latestPlace, status().address);
}

function keepPlace(): void {
  if (hasStopped()) return;
  notePlace();
  writePlace();
}

function addEntry(previousAddress: string): void {
  const { previousPlace, address } = status();
  if (previousPlace) write("replaceState", previousPlace, previousAddress);
  write("pushState", latestPlace, address);
  isBehind = false;
}

function followStatus(): void {
  const previousAddress = latestAddress;
  notePlace();
  if (status().entriesAdded !== entriesAdded) {
    entriesAdded = status().entriesAdded;
    addEntry(previousAddress);
  } else if (isBehind && writesLeft > 0) {
    writePlace();
  }
}

function allowOneMoreWrite(): void {
  writesLeft = Math.min(writesLeft + 1, MOST_WRITES_AT_ONCE);
  if (isBehind) {
    keepPlace();
  } else if (status().timer) {
    // During a run the status leaves the place out. A run gets only the writes that nothing else has needed.
    latestPlace = percorsi.place();
    if (writesLeft === MOST_WRITES_AT_ONCE) writePlace();
  }
}

function keptPlace(): string | undefined {
  const place: unknown = history.state?.place;
  return typeof place === "string" ? place : undefined;
}

/**
 * The entry may be out of date: Back leaves the language and the pace as they are. It is too late to mend it once a reload
 * has begun, so a reload goes by this note.
 */
function noteForReload(): void {
  if (hasStopped()) return;
  const note = [`#${status().address}`, percorsi.place()];
  try {
    sessionStorage.setItem(RELOAD_KEY, JSON.stringify(note));
  } catch {
    // A sandboxed frame has no storage.
  }
}

function whereToLoad(): [address: string, place: string | undefined] {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const note = sessionStorage.getItem(RELOAD_KEY);
    sessionStorage.removeItem(RELOAD_KEY);
    if (note && navigation?.type === "reload") return JSON.parse(note);
  } catch {
    // A sandboxed frame has no storage.
  }
  return [location.hash, keptPlace()];
}

function followHistory(): void {
  if (hasStopped()) {
    location.reload();
    return;
  }
  const place = keptPlace();
  isFollowing = true;
  send({ links: { navigate: [location.hash, place] } });
  isFollowing = false;
  // An address that has just been typed has no place yet.
  if (place === undefined) keepPlace();
  else isBehind = false;
}

export function wireAddress(): void {
  if (!location.hash) plainAddress = status().address;
  send({ links: { pageLoaded: whereToLoad() } });
  if (hasStopped()) return;
  entriesAdded = status().entriesAdded;
  watch(({ address, place, entriesAdded }) => [address, place, entriesAdded], followStatus);
  const timer = setInterval(allowOneMoreWrite, MILLISECONDS_PER_WRITE);
  window.addEventListener("popstate", followHistory);
  window.addEventListener("beforeunload", noteForReload);
  window.addEventListener("beforeunload", keepPlace);
  onStop(() => {
    clearInterval(timer);
    writePlace();
  });
}
