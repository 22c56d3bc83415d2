// The first screen does not wait for the script of `parts.ts`, so a part may be asked for before it has been read.
import { sayIncomplete } from "../../stopped";
import { unpack } from "../../unpack";

type Parts = typeof import("./parts");

declare const PERCORSI_PARTS: Parts | undefined;

/** In a file that has been cut short, they never come. */
const parts = new Promise<Parts>((resolve) => {
  document.addEventListener("DOMContentLoaded", () => {
    if (typeof PERCORSI_PARTS === "undefined") sayIncomplete();
    else resolve(PERCORSI_PARTS);
  });
});

export async function unpackPart(name: keyof Parts): Promise<Response> {
  return unpack((await parts)[name]);
}
