// What a program in another language has printed, pasted or from a file.
import { byId, field, onClick, onValue } from "../../dom";
import { textOf } from "../../files";
import { send } from "../../session";

/** Just past what the session accepts, so that it refuses more and the rest need not be read. */
const MOST_CHARACTERS = (20 << 20) + 1;

/** UTF-16 takes two bytes for each character, and two for its byte order mark. */
const MOST_BYTES = 2 * MOST_CHARACTERS + 2;

/** A browser takes seconds to lay out a longer text in a field, so it goes straight to the judge. */
const MOST_SHOWN = 100_000;

const check = (text: string): boolean => send({ lab: { checkPrintout: text.slice(0, MOST_CHARACTERS) } });

/** The last text that went straight to the judge. Controlla checks it again for as long as the field is empty. */
let unshown = "";

function checkUnshown(text: string): void {
  unshown = text;
  field("printout").value = "";
  check(text);
}

export function wirePrintout(): void {
  onClick("check-printout", () => check(field("printout").value || unshown));
  byId("printout").addEventListener("input", () => {
    unshown = "";
  });
  byId("printout").addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= MOST_SHOWN) return;
    event.preventDefault();
    checkUnshown(text);
  });
  onClick("open-printout", () => field("printout-file").click());
  onValue("printout-file", "change", async () => {
    const file = field("printout-file").files?.[0];
    if (file) checkUnshown(await textOf(file, MOST_BYTES));
    field("printout-file").value = "";
  });
}
