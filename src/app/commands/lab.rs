//! The laboratory.

use serde::Deserialize;

use crate::app::files::{FileError, Program, check_size_to_save};
use crate::app::homework::{Received, Station};
use crate::app::modes::{Activity, Mode, News, ViewedFile};
use crate::app::pace::Motion;
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::app::visits::Arrival;
use crate::lab::{Exercise, MOST_PRINTOUT_BYTES, Part, SourceLine, StepUnit};
use crate::puzzle::Puzzle;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Lab {
    Choose(Exercise),
    Write(Part, String),
    /// The lines of a box at which a run is to stop.
    SetStops(Part, Vec<u32>),
    /// Goes this many lines on, or back.
    StepLines(i32),
    /// Goes to the first moment at which the program went astray.
    GoToFirstMistake,
    Hint,
    Restart,
    /// Shows the list of earlier texts, or hides it.
    ToggleEarlier,
    /// Brings back an earlier text, by its key, with its own puzzle.
    Reopen(String),
    Delete(String),
    /// Goes back from a file to the pupil's own text.
    CloseFile,
    /// Makes the file's text the pupil's own.
    AdoptFile,
    /// Checks that the program fits in a file.
    PrepareFile,
    /// Another tab has changed what is stored.
    Reload,
}

impl Session {
    /// Goes to a task, marks a hand-in, or looks at a saved program with its exercise and its puzzle.
    pub fn open_file(&mut self, name: String, text: &str) {
        self.refusals.remove(&Field::OpenTask);
        let mut found = Received::in_file(text);
        let _ = match found.first() {
            Some(Received::HandIn(_) | Received::BrokenHandIn(_)) => self.collect(name, found),
            Some(Received::Task(_)) => {
                if let Received::Task(task) = found.swap_remove(0) {
                    self.open_task(task, Arrival::Opened);
                }
                Ok(())
            }
            Some(Received::Unreadable(error)) if self.tool == Some(Tool::Class) => {
                self.desk.station = Station::Home;
                let refusal = if *error == FileError::Foreign {
                    Refusal::NotATask
                } else {
                    Refusal::File(Some(name), error.clone())
                };
                self.check(Field::OpenTask, Err(refusal))
            }
            Some(Received::Unreadable(error)) => self.open_program(name, Err(error.clone())),
            Some(Received::Program(_)) | None => self.open_program(name, Program::open(text)),
        };
        self.settle();
    }

    /// In a task, the file's text takes the place of the pupil's, which joins the earlier ones.
    fn open_program(&mut self, name: String, opened: Result<(Program, Puzzle), FileError>) -> Accepted {
        let is_in_task = self.task_on_show().is_some() && self.mode() == Mode::Lab;
        self.open_tool(Some(Tool::Lab));
        // Whatever becomes of this file, a verdict on the one before would pass for its own.
        self.modes.lab.reset();
        let opened = opened.map_err(|error| Refusal::File(Some(name.clone()), error));
        let (program, puzzle) = self.check(Field::OpenProgram, opened)?;
        if is_in_task {
            self.modes.lab.draft.replace(program.boxes);
        } else {
            self.view_file(name, program, &puzzle, None);
        }
        Ok(())
    }

    /// Has the judge check what a program in another language has printed.
    pub fn check_printout(&mut self, text: String) {
        self.open_tool(Some(Tool::Lab));
        self.stand_still();
        self.modes.lab.reset();
        let text = if text.len() > MOST_PRINTOUT_BYTES {
            Err(Refusal::HugePrintout)
        } else if text.trim().is_empty() {
            Err(Refusal::EmptyPrintout)
        } else if text.contains('\0') {
            Err(Refusal::PrintoutIsNoText)
        } else {
            Ok(text)
        };
        if let Ok(text) = self.check(Field::Printout, text) {
            self.modes.lab.check(text);
        }
        self.settle();
    }

    pub(super) fn reopen(&mut self, exercise: Exercise, key: &str) -> Accepted {
        let program = self.modes.lab.draft.find_earlier(exercise, key).ok_or(Refused)?.program;
        // A link that cannot be read is no reason to withhold the text.
        let puzzle = program.link.parse().unwrap_or_else(|_| self.puzzle().clone());
        if let Some(name) = program.file.clone() {
            self.view_file(name, program, &puzzle, Some(key.into()));
        } else {
            self.change_puzzle(&puzzle, Arrival::Opened);
            self.modes.lab.draft.replace(program.boxes);
        }
        self.modes.lab.draft.shows_earlier = false;
        Ok(())
    }

    pub(super) fn view_file(&mut self, name: String, program: Program, puzzle: &Puzzle, copy: Option<String>) {
        self.close_task();
        let viewed = self.modes.lab.draft.viewed.as_ref();
        let own_puzzle = viewed.map_or(self.puzzle(), |file| &file.own_puzzle).clone();
        if puzzle != self.puzzle() {
            self.change_puzzle(puzzle, Arrival::Opened);
        }
        self.modes.lab.draft.view(program, ViewedFile { name, copy, own_puzzle, marked_by: None });
        self.modes.lab.reset();
    }

    pub(super) fn program(&mut self, command: Lab) -> Accepted {
        if !matches!(command, Lab::Reload | Lab::Hint | Lab::SetStops(..)) {
            self.refusals.remove(&Field::OpenProgram);
        }
        let (in_lab, lab, lang) = (self.mode() == Mode::Lab, &mut self.modes.lab, self.lang);
        match command {
            _ if !in_lab => return Err(Refused),
            Lab::Choose(exercise) => {
                self.close_task();
                self.modes.lab.choose(exercise, lang);
            }
            Lab::Write(part, text) if text == lab.draft.boxes.get(part) => {}
            Lab::Write(part, text) => {
                let mut boxes = lab.draft.boxes.clone();
                boxes.set(part, text);
                lab.edit(|draft| draft.write(boxes));
            }
            Lab::SetStops(part, lines) => {
                lab.stops.retain(|stop| stop.part != part);
                lab.stops.extend(lines.into_iter().map(|line| SourceLine { part, line }));
            }
            Lab::StepLines(count) => {
                lab.debugger().step_by(StepUnit::Lines, count.into());
                self.stand_still();
            }
            Lab::GoToFirstMistake => {
                lab.go_to_first_mistake();
                self.stand_still();
                self.pace.start(Motion::Seeking, self.clock.now());
            }
            Lab::Hint => lab.draft.hints_shown += 1,
            Lab::Restart => {
                lab.draft.replace(lab.draft.starting_boxes(lang));
                lab.reset();
            }
            Lab::ToggleEarlier => (lab.draft.shows_earlier, lab.draft.doomed) = (!lab.draft.shows_earlier, None),
            Lab::Reopen(key) => {
                let exercise = lab.draft.exercise;
                self.reopen(exercise, &key)?;
            }
            Lab::Delete(key) => lab.draft.delete(key),
            Lab::CloseFile => {
                let is_hand_in = lab.draft.viewed.as_ref().is_some_and(|file| file.marked_by.is_some());
                let puzzle = lab.draft.close_file().ok_or(Refused)?;
                self.change_puzzle(&puzzle, Arrival::Opened);
                self.open_tool(Some(if is_hand_in { Tool::Class } else { Tool::Lab }));
            }
            Lab::AdoptFile => lab.draft.replace(lab.draft.boxes.clone()),
            Lab::PrepareFile => {
                let fits = check_size_to_save(&lab.draft.program().write());
                self.check(Field::OpenProgram, fits.map_err(|error| Refusal::File(None, error)))?;
            }
            Lab::Reload => {
                let before = lab.draft.boxes.clone();
                lab.load(lang);
                if lab.draft.boxes != before {
                    lab.draft.news = Some(News::ChangedElsewhere);
                }
            }
        }
        Ok(())
    }
}
