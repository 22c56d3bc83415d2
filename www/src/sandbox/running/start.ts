// Prepares a run, once a reader has read the program.
import { startCapture } from "./capture";
import { restartIdleTime } from "./limits";
import { board, input, type Program, run, siteState } from "./state";
import { survey } from "./survey";

export function startRun(program: Program): void {
  const { open, board: array, isJudged, isShown, needsSurvey } = input.setup;
  input.program = program;
  siteState.lastPassed = new Float64Array(program.lines.length);
  siteState.breakpoints = new Uint8Array(program.lines.length);
  board.matrix = new Int32Array(open.length);
  board.size = open.filter(Boolean).length;
  board.finals = Array(open.length).fill(0);
  run.hasBoard = program.usesMatrix || array !== undefined || (program.expectsJudge && isJudged);
  run.isTracing = input.request.capture === "trace";
  // The page cannot say which array is the board until it has seen what the program does to each.
  survey.isOn = needsSurvey && program.writesGrids;
  if (survey.isOn) input.request = { ...input.request, capture: "nothing", until: undefined, limit: undefined };
  run.isShown = isShown && !run.isTracing && !survey.isOn;
  restartIdleTime();
  startCapture();
}
