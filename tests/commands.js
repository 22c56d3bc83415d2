// Every internal command that a test gives to `percorsi.send`. They may change, so no other test file spells one out.

export const COMMANDS = {
  flatOut: { drive: { setPace: "0" } },
  run: { drive: "run" },
  pause: { drive: "pause" },
  runOrPause: { drive: "toggle" },
  step: { drive: "step" },
  back: { drive: "back" },
  reset: { drive: "reset" },
  previousSolution: { jump: "previousSolution" },
  nextSolution: { jump: "nextSolution" },
  deadEnd: { jump: "deadEnd" },
  leaveBranch: { jump: "leaveBranch" },
  hint: { lab: "hint" },
  restartProgram: { lab: "restart" },
  goToFirstMistake: { lab: "goToFirstMistake" },
  adoptPuzzle: { lab: "adoptPuzzle" },
  switchLanguage: { lab: "switchLanguage" },
  navigateToBadLink: { links: { navigate: ["#w=99", undefined] } },
};

export const openTool = (tool) => ({ openTool: tool });
export const goToCycle = (cycle) => ({ jump: { cycle } });
export const goToTypedCycle = (typed) => ({ jump: { typed } });
export const findSolution = (typed) => ({ solutions: { find: typed } });
export const chooseExercise = (exercise) => ({ lab: { choose: exercise } });
export const writeBox = (box, text) => ({ lab: { write: [box, text] } });
export const openFile = (name, text) => ({ homework: { openFile: [name, text] } });
export const goToStep = (step) => ({ lab: { goToStep: step } });
export const pickBoard = (name) => ({ lab: { pickBoard: name } });
export const switchJudge = (isOn) => ({ lab: { switchJudge: isOn } });
export const saveListing = { stage: "listing" };
export const stepLines = (count) => ({ lab: { stepLines: count } });

/** Each is nearly a command. */
export const NOT_COMMANDS = [
  { puzzle: { brush: "strat" } },
  { puzzle: { mark: [2, 300] } },
  { strategy: { choose: "best" } },
  goToCycle(1.5),
  openTool("nothing"),
  "dig",
];
export const writeInput = (text) => ({ lab: { writeInput: text } });
export const setNotation = (notation) => ({ setNotation: notation });
export const lessonCommand = (command) => ({ lessons: command });
export const showHandout = (lesson) => ({ lessons: { showHandout: lesson } });
export const resizeRoom = (width, height) => ({ resize: { width, height, projector: false } });
export const checkPrintout = (text) => ({ lab: { checkPrintout: text } });
