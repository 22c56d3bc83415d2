// The address bar and the browser's history. Each entry keeps the place that Back, Forward or a reload returns to.
import { send, status, watch } from "./session";

/** Browsers refuse to touch the history more than about 100 times in 30 seconds, so writes are rationed. */
const [BURST, REFILL] = [30, 500];

let allowance = BURST;
let isBehind = false;
let steps = 0;
/** The address of a page that was opened with no link. It keeps no `#` for as long as it shows that. */
let plain: string | undefined;

function write(method: "pushState" | "replaceState", place: string, link?: string): void {
  const isPlain = link === undefined || (link === plain && !location.hash);
  try {
    history[method]({ place }, "", isPlain ? undefined : `${location.href.split("#")[0]}#${link}`);
  } catch {
    // Some frames have no history of their own.
  }
}

function keep(): void {
  isBehind = false;
  allowance--;
  write("replaceState", percorsi.place(), status().address);
}

function follow(): void {
  const { left, address } = status();
  if (status().steps !== steps) {
    steps = status().steps;
    if (left) write("replaceState", left);
    write("pushState", percorsi.place(), address);
  } else if (allowance > 0) keep();
  else isBehind = true;
}

function keptPlace(): string | undefined {
  const place: unknown = history.state?.place;
  return typeof place === "string" ? place : undefined;
}

export function wireAddress(): void {
  if (!location.hash) plain = status().address;
  send({ links: { arrive: [location.hash, keptPlace()] } });
  steps = status().steps;
  watch(({ address, place, steps }) => [address, place, steps], follow);
  window.addEventListener("popstate", () => {
    send({ links: { navigate: [location.hash, keptPlace()] } });
    keep();
  });
  setInterval(() => {
    allowance = Math.min(allowance + 1, BURST);
    if (isBehind || (status().timer && allowance === BURST)) keep();
  }, REFILL);
  window.addEventListener("beforeunload", keep);
}
