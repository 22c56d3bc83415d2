//! The laboratory's own controls.

use serde::Deserialize;

use super::draft::DraftNotice;
use super::state::{LabField, Laboratory};
use crate::app::common::{Accepted, Context, Effect, Refused, Tool};
use crate::app::files::check_size_to_save;
use crate::lab::{Boxes, Exercise, Part, SourceLine, StepUnit};
use crate::listing::Notation;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LabCommand {
    Choose(Exercise),
    Write(Part, String),
    /// What the program is to read.
    WriteInput(String),
    /// Takes the text for one in the language that the verdict says it is in.
    SwitchLanguage,
    /// The lines of a box at which a run is to stop.
    SetBreakpoints(Part, Vec<u32>),
    /// Goes this many lines on, or back.
    StepLines(i32),
    /// Goes to the step with this number.
    GoToStep(f64),
    GoToFirstMistake,
    /// Makes the program's own board, start and moves the page's puzzle.
    AdoptPuzzle,
    SwitchJudge(bool),
    /// Takes the array with this name for the board.
    PickBoard(String),
    /// Starts a whole program in one box.
    Blank,
    Hint,
    Restart,
    /// Shows the list of earlier texts, or hides it.
    ToggleEarlier,
    /// Brings back an earlier text, by its key.
    Reopen(String),
    Delete(String),
    /// Goes back from a file to the pupil's own text.
    CloseFile,
    /// Makes the file's text the pupil's own.
    AdoptFile,
    /// Checks that the program fits in a file.
    PrepareFile,
    /// Judges what a program in another language has printed.
    CheckPrintout(String),
    /// Another tab has changed what is stored.
    Reload,
}

impl Laboratory {
    pub fn handle(&mut self, command: LabCommand, context: &mut Context) -> Accepted {
        if !context.settings.is_open(Tool::Lab) && !matches!(command, LabCommand::CheckPrintout(_)) {
            return Err(Refused);
        }
        if !matches!(command, LabCommand::Reload | LabCommand::Hint | LabCommand::SetBreakpoints(..)) {
            self.refusals.remove(LabField::OpenProgram);
        }
        match command {
            LabCommand::Choose(exercise) => {
                context.ask(Effect::SetTask(None));
                context.ask(Effect::EndReview);
                context.ask(Effect::ChooseExercise(exercise));
            }
            LabCommand::Write(part, text) => self.write(part, text, context),
            LabCommand::WriteInput(input) => {
                self.draft.write(Boxes { input, ..self.draft.boxes.clone() }, context.store);
                self.clear_subject();
            }
            LabCommand::SwitchLanguage => self.switch_language(context)?,
            LabCommand::SetBreakpoints(part, lines) => {
                self.stops.retain(|stop| stop.part != part);
                self.stops.extend(lines.into_iter().map(|line| SourceLine { part, line }));
            }
            LabCommand::StepLines(count) => {
                self.debugger().step_by(StepUnit::Lines, count.into());
                context.ask(Effect::Pause);
            }
            LabCommand::GoToStep(step) => {
                context.ask(Effect::Pause);
                self.debugger().go_to(StepUnit::Lines, step as u64);
                context.ask(Effect::Seek);
            }
            LabCommand::AdoptPuzzle => {
                let puzzle = self.puzzle_to_adopt().ok_or(Refused)?;
                self.draft.move_to(&puzzle, context.store);
                context.ask(Effect::StartPuzzle(puzzle));
                context.ask(Effect::Run);
            }
            LabCommand::SwitchJudge(is_on) => {
                self.is_judge_on = is_on;
                self.clear_subject();
            }
            LabCommand::PickBoard(name) => {
                self.picked_board = Some(name);
                self.clear_subject();
                context.ask(Effect::Run);
            }
            LabCommand::Blank => {
                self.draft.replace(Boxes::whole_program(self.draft.boxes.language, String::new()), context.store);
                self.forget_program();
            }
            LabCommand::GoToFirstMistake => {
                if let Some(run) = self.subject.run_mut() {
                    run.go_to_first_mistake();
                }
                context.ask(Effect::Pause);
                context.ask(Effect::Seek);
            }
            LabCommand::Hint => self.draft.hints_shown += 1,
            LabCommand::Restart => self.restart(context),
            LabCommand::ToggleEarlier => {
                self.draft.shows_earlier = !self.draft.shows_earlier;
                self.draft.key_to_delete = None;
            }
            LabCommand::Reopen(key) => self.reopen(self.draft.exercise, &key, context)?,
            LabCommand::Delete(key) => self.draft.delete(key, context.store),
            LabCommand::CloseFile => {
                let puzzle = self.draft.close_file(context.store).ok_or(Refused)?;
                context.ask(Effect::StartPuzzle(puzzle));
            }
            LabCommand::AdoptFile => {
                self.draft.replace(self.draft.boxes.clone(), context.store);
                self.follow_language_of_text(context);
            }
            LabCommand::PrepareFile => {
                self.refusals.check(LabField::OpenProgram, check_size_to_save(&self.draft.program().write()))?;
            }
            LabCommand::CheckPrintout(text) => self.check_printout(text, context)?,
            LabCommand::Reload => {
                let before = self.draft.boxes.clone();
                self.load(context);
                if self.draft.boxes != before {
                    self.draft.notice = Some(DraftNotice::ChangedInAnotherTab);
                }
            }
        }
        Ok(())
    }

    pub fn restart(&mut self, context: &mut Context) {
        self.draft.replace(self.draft.starting_boxes(context.lang()), context.store);
        self.forget_program();
    }

    fn switch_language(&mut self, context: &mut Context) -> Accepted {
        let assessment = self.subject.assessment().ok_or(Refused)?;
        let language = assessment.other_language().ok_or(Refused)?;
        let part = assessment.source_line().ok_or(Refused)?.part;
        self.draft.reinterpret(part, language, context.lang(), context.store);
        self.forget_program();
        self.follow_language_of_text(context);
        context.ask(Effect::Run);
        Ok(())
    }

    /// The language of the pupil's own text is the page's.
    fn follow_language_of_text(&self, context: &mut Context) {
        let language = self.draft.boxes.language;
        if self.draft.task.is_none() && self.draft.viewed.is_none() && language != context.settings.language() {
            context.ask(Effect::SetNotation(Notation::of(language)));
        }
    }

    fn write(&mut self, part: Part, text: String, context: &mut Context) {
        if text != self.draft.boxes.get(part) {
            let mut boxes = self.draft.boxes.clone();
            boxes.set(part, text);
            self.draft.write(boxes, context.store);
            self.clear_subject();
        }
    }
}
