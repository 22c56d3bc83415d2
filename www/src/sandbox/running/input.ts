// What the program reads: the lines of the input box.
import { answerPrompt } from "./prints";
import { input } from "./state";

let lines: string[] | undefined;
let linesRead = 0;

export const hasInput = (): boolean => input.setup.boxes.input !== "";

/** The next line, without its end. There is none after the last. */
export function readLine(): string | undefined {
  lines ??= hasInput() ? input.setup.boxes.input.replace(/\n$/, "").split("\n") : [];
  const line = lines[linesRead++];
  answerPrompt(line);
  return line;
}
