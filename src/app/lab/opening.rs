//! Bringing another text into the laboratory: a saved program, an earlier text, or another program's output.

use super::state::{LabField, Laboratory};
use super::subject::Subject;
use crate::app::common::{
    Accepted, Context, Effect, FileRefusal, ProgramSource, Refusal, Refused, SceneRun, Tool, ViewedProgram,
};
use crate::app::files::{FileError, Program};
use crate::lab::{Exercise, Judge, ListVerdict, MOST_PRINTOUT_BYTES, Printout, StepUnit};
use crate::puzzle::Puzzle;
use crate::wording::{Lang, say};

enum BadPrintout {
    TooLarge,
    Empty,
    NotText,
}

impl Refusal for BadPrintout {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => say::printout_too_large(lang, MOST_PRINTOUT_BYTES >> 20),
            Self::Empty => say::printout_empty(lang),
            Self::NotText => say::printout_no_text(lang),
        }
    }
}

impl Laboratory {
    /// In a task, the file's text takes the place of the pupil's, which joins the earlier ones.
    pub fn open_file(&mut self, name: String, opened: Result<(Program, Puzzle), FileError>, context: &mut Context) {
        let is_in_task = context.settings.is_open(Tool::Lab) && context.settings.task_on_show().is_some();
        context.ask(Effect::OpenTool(Some(Tool::Lab)));
        // Even if this file is refused, a verdict on the one before would be taken for its own.
        self.clear_subject();
        let opened = opened.map_err(|error| FileRefusal(name.clone(), error));
        let Ok((program, puzzle)) = self.refusals.check(LabField::OpenProgram, opened) else { return };
        if is_in_task {
            self.draft.replace(program.boxes, context.store);
            self.forget_program();
        } else {
            context.ask(Effect::EndReview);
            context.ask_to_view(program, &puzzle, name, ProgramSource::File, None);
        }
    }

    /// Opens a file that holds only a program's text, in the open exercise and on the page's puzzle.
    pub fn open_plain_file(&mut self, name: String, text: &str, context: &mut Context) {
        let puzzle = context.puzzle().clone();
        let opened = Program::from_plain_text(&name, text, self.draft.exercise, &puzzle);
        self.open_file(name, opened.map(|program| (program, puzzle)), context);
    }

    pub fn view(&mut self, file: ViewedProgram, context: &Context) {
        self.draft.view(file, context.store);
        self.forget_program();
    }

    /// If the scene's program is running already, that run goes on to the step.
    pub fn show_scene(&mut self, run: SceneRun, context: &Context) {
        let SceneRun { program, name, step, is_judged, steps_by_line } = run;
        if !self.draft.shows_scene() || self.draft.boxes != program.boxes {
            let source = ProgramSource::Scene { is_judged, steps_by_line };
            let previous_puzzle = context.puzzle().clone();
            self.view(ViewedProgram { program, name, source, copy_key: None, previous_puzzle }, context);
        }
        if step == 0 {
            self.clear_subject();
        } else {
            self.debugger().go_to(StepUnit::Lines, step);
        }
    }

    /// Brings back an earlier text, with its own puzzle.
    pub(super) fn reopen(&mut self, exercise: Exercise, key: &str, context: &mut Context) -> Accepted {
        let program = self.draft.find_earlier(exercise, key, context.store).ok_or(Refused)?;
        // The page's puzzle stays if the text's link cannot be read, or its exercise has boards of its own.
        let own_puzzle = program.link.parse().ok().filter(|_| !exercise.ignores_puzzle());
        let puzzle = own_puzzle.unwrap_or_else(|| context.puzzle().clone());
        if let Some(name) = program.file.clone() {
            context.ask_to_view(program, &puzzle, name, ProgramSource::File, Some(key.into()));
        } else {
            self.draft.puzzle = puzzle.clone();
            self.draft.replace(program.boxes, context.store);
            self.forget_program();
            context.ask(Effect::StartPuzzle(puzzle));
        }
        self.draft.shows_earlier = false;
        Ok(())
    }

    /// Has the judge check what a program in another language has printed.
    pub(super) fn check_printout(&mut self, text: String, context: &mut Context) -> Accepted {
        context.ask(Effect::OpenTool(Some(Tool::Lab)));
        context.ask(Effect::Pause);
        self.clear_subject();
        self.load(context);
        self.refusals.check(LabField::Printout, check_text(&text))?;
        let puzzle = self.draft.exercise.intended_puzzle(&self.draft.puzzle);
        self.subject = match self.draft.exercise.list_problem() {
            Some(problem) => Subject::PrintedLists(ListVerdict::of(problem, &text), Box::new(Judge::new(&puzzle))),
            None => Subject::Printout(Box::new(Printout::new(&puzzle, text))),
        };
        self.subject.work();
        Ok(())
    }
}

fn check_text(printout: &str) -> Result<(), BadPrintout> {
    if printout.len() > MOST_PRINTOUT_BYTES {
        Err(BadPrintout::TooLarge)
    } else if printout.trim().is_empty() {
        Err(BadPrintout::Empty)
    } else if printout.contains('\0') {
        Err(BadPrintout::NotText)
    } else {
        Ok(())
    }
}
