// What a reader calls when the program prints.
import { hasJustChanged } from "./board";
import { noteWrite } from "./capture";
import { addCycleWithoutBoard } from "./cycles";
import { checkPrints } from "./limits";
import { addPrint, addText } from "./prints";
import { run } from "./state";

function print<Text>(add: (text: Text) => void, text: Text): void {
  if (!run.hasBoard) addCycleWithoutBoard();
  add(text);
  checkPrints();
  // A print just after a change to the matrix, by the same call, is shown with that change.
  if (hasJustChanged()) noteWrite();
}

/** Prints a text that need not end its line. */
export const printText = (text: string): void => print(addText, text);

/** Most lines are never shown, so a reader may give a function that makes the text when it is needed. */
export const printLine = (line: string | (() => string)): void => print(addPrint, line);
