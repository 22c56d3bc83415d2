//! The laboratory's state. A run is always of the text in the boxes: any change to that text ends it.

use std::collections::BTreeSet;

use super::debug_run::DebugRun;
use super::draft::Draft;
use super::subject::Subject;
use crate::app::common::{Clock, Context, Refusals, SolutionList, Store, Tool, TotalCounter};
use crate::app::files::{Download, Program, sized_name};
use crate::lab::{Debugger, Evaluation, Exercise, Playback, Requirements, RunId, SourceLine};
use crate::puzzle::Puzzle;
use crate::wording::Lang;

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum LabField {
    OpenProgram,
    Printout,
}

pub(crate) struct Laboratory {
    pub(super) draft: Draft,
    /// The lines at which a run stops.
    pub(super) stops: BTreeSet<SourceLine>,
    pub(super) subject: Subject,
    pub(super) list: SolutionList,
    pub(super) totals: TotalCounter,
    pub(super) refusals: Refusals<LabField>,
    clock: Clock,
    last_run_number: u32,
}

impl Laboratory {
    pub fn new(puzzle: &Puzzle, store: &Store, clock: Clock) -> Self {
        Self {
            draft: Draft::new(puzzle, store, clock),
            stops: BTreeSet::new(),
            subject: Subject::nothing(puzzle.clone()),
            list: SolutionList::default(),
            totals: TotalCounter::default(),
            refusals: Refusals::default(),
            clock,
            last_run_number: 0,
        }
    }

    pub fn choose(&mut self, exercise: Exercise, context: &mut Context) {
        self.draft.choose(exercise, context.store);
        self.stops.clear();
        self.clear_subject();
        self.load(context);
    }

    /// The text that the boxes hold, or would hold if the laboratory were opened.
    pub fn current_program(&mut self, context: &mut Context) -> Program {
        if !context.settings.is_open(Tool::Lab) {
            self.load(context);
        }
        self.draft.program()
    }

    pub fn program_file(&self, lang: Lang) -> Download {
        let exercise = self.draft.exercise;
        let name = sized_name(&lang.exercise(exercise).title, &exercise.puzzle(&self.draft.puzzle));
        Download::new(&name, "percorsi.json", "application/json", self.draft.program().write())
    }

    /// Fills the boxes from storage. A starting program that is being judged stays in the language that it had.
    pub(super) fn load(&mut self, context: &Context) {
        let is_judging = !matches!(self.subject, Subject::Nothing(..));
        let before = self.draft.boxes.clone();
        let is_starting_program = self.draft.written_for.is_none();
        let start =
            if is_judging && is_starting_program { before.clone() } else { self.draft.starting_boxes(context.lang()) };
        self.draft.load(start, context.store);
        if !is_judging || self.draft.boxes != before {
            self.clear_subject();
        }
    }

    pub(super) fn load_if_open(&mut self, context: &Context) {
        if context.settings.is_open(Tool::Lab) {
            self.load(context);
        }
    }

    /// Forgets the run or the printout, with its verdict.
    pub(super) fn clear_subject(&mut self) {
        self.subject = Subject::nothing(self.draft.exercise.puzzle(&self.draft.puzzle));
        self.list = SolutionList::default();
    }

    /// Stops the program where it is. The moment and the verdict stay.
    pub(super) fn stop(&mut self) {
        if let Some(run) = self.subject.run_mut() {
            run.debugger.stop();
            run.debugger.set_playback(Playback::Paused);
        }
    }

    pub(super) fn start_run(&mut self) {
        self.last_run_number += Evaluation::MOST_RUNS;
        let id = RunId { number: self.last_run_number, time: self.clock.now() as u64 };
        let requirements = Requirements {
            exercise: self.draft.exercise,
            puzzle: self.draft.puzzle.clone(),
            is_untouched: self.draft.is_untouched(),
            is_homework: self.draft.judged_by().is_some(),
        };
        self.subject = Subject::Program(Box::new(DebugRun::start(requirements, &self.draft.boxes, id)));
        self.list = SolutionList::default();
    }

    /// It starts a run if there is none.
    pub(super) fn debugger(&mut self) -> &mut Debugger {
        if self.subject.run().is_none() {
            self.start_run();
        }
        &mut self.subject.run_mut().expect("a run has been started").debugger
    }
}
