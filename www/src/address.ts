// The address bar.
import { send, status, watch } from "./session";

export const addressWith = (link: string): string => `${location.href.split("#")[0]}#${link}`;

function write(link: string): void {
  try {
    history.replaceState(null, "", addressWith(link));
  } catch {
    // Browsers refuse this when it comes hundreds of times in a few seconds.
  }
}

export function wireAddress(): void {
  if (location.hash) send({ links: { arrive: location.hash } });
  // A page that was opened with no link keeps its plain address for as long as it shows the original.
  const plain = location.hash ? undefined : status().address;
  watch(
    ({ address }) => address,
    (link) => (location.hash || link !== plain) && write(link),
  );
  window.addEventListener("hashchange", () => {
    send({ links: { navigate: location.hash } });
    write(status().address);
  });
}
