// What the program has printed: the last lines for the page to show, and all of it for the judge.
import { currentLine, input, run } from "./state";

/** How many prints are shown, and the most characters in each. */
const KEPT = 100;
export const LONGEST_SHOWN = 1000;

/** The judge reads no more than this. */
const MOST_CHARACTERS = 20 << 20;

/** A ring buffer. A function stands for a text that has not been needed yet. */
const kept: (string | (() => string))[] = [];
let count = 0;

/** The text of a line that has not ended yet. Past this length it is ended anyway. */
let openLine = "";
const LONGEST_OPEN_LINE = 100_000;

const output = { texts: [] as string[], characters: 0 };
/** How many characters each line of the program has printed. */
const charactersBy = new Map<percorsi.SourceLine | undefined, number>();
let lastLine: percorsi.SourceLine | undefined;

export const printCount = (): number => count;

/** A program that reports to the judge by a call may print whatever it likes. */
const isCheckedWithBoard = (): boolean => run.hasBoard && input.setup.isJudged && !input.program.reportsByCall;

const isChecked = (): boolean => input.setup.printsLists || isCheckedWithBoard();

/** Prints a whole line, or the end of one that `addText` has begun. */
export function addPrint(rest: string | (() => string)): void {
  const print = openLine === "" ? rest : openLine + (typeof rest === "string" ? rest : rest());
  openLine = "";
  kept[count % KEPT] = print;
  count++;
  if (!isChecked() || output.characters > MOST_CHARACTERS) return;
  const text = typeof print === "string" ? print : print();
  output.texts.push(text);
  output.characters += text.length + 1;
  lastLine = currentLine();
  charactersBy.set(lastLine, (charactersBy.get(lastLine) ?? 0) + text.length);
}

/** Prints a text that need not end its line. */
export function addText(text: string): void {
  const lines = text.split("\n");
  const unended = lines.pop();
  for (const line of lines) addPrint(line);
  openLine += unended;
  if (openLine.length > LONGEST_OPEN_LINE) addPrint("");
}

/** As in a terminal, what is read is shown after a question that has not ended its line. The judge gets neither. */
export function answerPrompt(answer: string | undefined): void {
  if (openLine === "") return;
  kept[count % KEPT] = openLine + (answer ?? "");
  count++;
  openLine = "";
}

/** A program may end without ending its last line. */
export function endOpenLine(): void {
  if (openLine !== "") addPrint("");
}

export function printed(): Pick<percorsi.Snapshot, "prints" | "printCount"> {
  const prints: string[] = [];
  for (let number = Math.max(0, count - KEPT); number < count; number++) {
    const entry = kept[number % KEPT];
    const text = typeof entry === "string" ? entry : entry();
    kept[number % KEPT] = text;
    prints.push(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
  }
  if (openLine === "") return { prints, printCount: count };
  return { prints: [...prints, openLine.slice(0, LONGEST_SHOWN)], printCount: count + 1 };
}

export function outputToCheck(): percorsi.Output | undefined {
  if (!isChecked()) return undefined;
  const isWhole = output.characters <= MOST_CHARACTERS;
  const [mainLine] = [...charactersBy].sort((one, other) => other[1] - one[1]).map(([line]) => line);
  return {
    text: isWhole ? output.texts.join("\n") : "",
    isWhole,
    mainLine: mainLine ?? input.program.firstPrint,
    lastLine,
  };
}
