//! A pupil's program. A run is always of the text in the boxes: any change to that text ends it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::activity::{Activity, Halt};
use super::case::{Case, DebugRun};
use super::draft::Draft;
use super::lab_snapshot::board_view_of;
use super::snapshot::BoardView;
use super::solution_list::SolutionList;
use crate::app::clock::{Clock, Deadline};
use crate::app::homework::Task;
use crate::app::programs::Store;
use crate::app::refusal::Refusal;
use crate::lab::{
    Assessment, Debugger, Evaluation, Exercise, Judge, Playback, Printout, Requirements, RunId, RunReport, RunRequest,
    SourceLine, StepUnit, Target,
};
use crate::puzzle::{Puzzle, Strategy};
use crate::search::{Solutions, Survey, Walk};
use crate::wording::{Lang, say};

pub(crate) struct LabMode {
    pub draft: Draft,
    /// The lines at which a run stops.
    pub stops: BTreeSet<SourceLine>,
    pub case: Case,
    clock: Clock,
    last_run_number: u32,
    list: SolutionList,
}

impl LabMode {
    pub fn new(puzzle: &Puzzle, store: Store, clock: Clock) -> Self {
        let (draft, case) = (Draft::new(puzzle, store), Case::Idle(puzzle.clone(), Solutions::new(puzzle)));
        Self { draft, stops: BTreeSet::new(), case, clock, last_run_number: 0, list: SolutionList::default() }
    }

    pub fn run(&self) -> Option<&DebugRun> {
        if let Case::Program(run) = &self.case { Some(run) } else { None }
    }

    fn run_mut(&mut self) -> Option<&mut DebugRun> {
        if let Case::Program(run) = &mut self.case { Some(run) } else { None }
    }

    /// The debugger, on a new run if there is none.
    pub fn debugger(&mut self) -> &mut Debugger {
        if self.run().is_none() {
            self.start();
        }
        &mut self.run_mut().expect("a run has been started").debugger
    }

    pub fn follow(&mut self, puzzle: &Puzzle) {
        self.draft.puzzle = puzzle.clone();
        self.reset();
    }

    /// The moment and the verdict wait for the pupil to come back.
    pub fn pause(&mut self) {
        self.run_mut().into_iter().for_each(|run| run.debugger.stop());
    }

    pub fn choose(&mut self, exercise: Exercise, lang: Lang) {
        self.draft.choose(exercise);
        self.stops.clear();
        self.reset();
        self.load(lang);
    }

    pub fn take_on(&mut self, task: Option<Rc<Task>>, lang: Lang) {
        self.draft.take_on(task);
        self.choose(self.draft.exercise, lang);
    }

    /// Fills the boxes. A starting program that is on run stays in the language that it had.
    pub fn load(&mut self, lang: Lang) {
        if matches!(self.case, Case::Idle(..)) {
            self.reset();
            self.draft.load(self.draft.starting_boxes(lang));
        } else {
            let is_own = self.draft.written_for.is_some();
            self.edit(|draft| draft.load(if is_own { draft.starting_boxes(lang) } else { draft.boxes.clone() }));
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.boxes.clone();
        change(&mut self.draft);
        if self.draft.boxes != before {
            self.reset();
        }
    }

    fn start(&mut self) {
        self.reset();
        self.last_run_number += Evaluation::MOST_RUNS;
        let (draft, run_id) = (&self.draft, RunId { number: self.last_run_number, time: self.clock.now() as u64 });
        let (is_untouched, is_homework) = (draft.is_untouched(), draft.set_by().is_some());
        let requirements =
            Requirements { exercise: draft.exercise, puzzle: draft.puzzle.clone(), is_untouched, is_homework };
        let (evaluation, run) = Evaluation::start(requirements, &draft.boxes, run_id);
        self.case = Case::Program(Box::new(DebugRun { debugger: Debugger::new(run), evaluation, original: None }));
    }

    /// Judges what a program in another language has printed.
    pub fn check(&mut self, text: String) {
        self.reset();
        self.case = Case::Printout(Box::new(Printout::new(&self.draft.exercise.puzzle(&self.draft.puzzle), text)));
        self.work();
    }

    pub fn requests(&self) -> Vec<RunRequest> {
        self.run()
            .into_iter()
            .flat_map(|run| run.debugger.requests().chain(run.evaluation.requests()))
            .cloned()
            .collect()
    }

    /// Takes what a worker has reported, and tells whether that may have changed what is on show.
    pub fn receive(&mut self, request: u64, solutions: &[f64], report: RunReport) -> bool {
        let Some(DebugRun { debugger, evaluation, .. }) = self.run_mut() else { return false };
        let (before, is_last) = ((debugger.step(), debugger.has_ended), report.done);
        let is_ours = evaluation.receive(request, solutions, &report) || debugger.receive(request, solutions, report);
        is_ours && (is_last || before != (debugger.step(), debugger.has_ended))
    }

    /// Follows the controls, starts what is due, and tells whether the program is still on the move.
    pub fn set_playback(&mut self, playback: Playback) -> bool {
        let Some(DebugRun { debugger, evaluation, original }) = self.run_mut() else { return false };
        let is_moving = debugger.set_playback(playback);
        if debugger.has_ended && debugger.run.fault().is_none() {
            evaluation.start_due_runs(&debugger.run);
            original
                .get_or_insert_with(|| Survey::new(Walk::new(&debugger.run.puzzle().with_strategy(Strategy::Plain))));
        }
        is_moving
    }

    pub fn judges(&mut self) -> Vec<&mut Judge> {
        match &mut self.case {
            Case::Idle(..) => Vec::new(),
            Case::Program(run) => [&mut run.debugger.run.judge].into_iter().chain(run.evaluation.judges()).collect(),
            Case::Printout(printout) => vec![&mut printout.judge],
        }
    }

    pub fn has_work(&self) -> bool {
        match &self.case {
            Case::Idle(..) => false,
            Case::Program(run) => {
                run.debugger.run.judge.has_work()
                    || run.evaluation.has_work()
                    || run.original.iter().any(Survey::has_work)
            }
            Case::Printout(printout) => printout.is_reading() || printout.judge.has_work(),
        }
    }

    /// Does a millisecond's work, and tells whether there is more.
    pub fn work(&mut self) -> bool {
        self.judges().into_iter().for_each(|judge| judge.work(1));
        match &mut self.case {
            Case::Idle(..) => {}
            Case::Program(run) => run.original.iter_mut().for_each(|survey| _ = survey.work()),
            Case::Printout(printout) => printout.work(),
        }
        self.has_work()
    }

    /// The outer option tells whether a verdict is due, and the inner whether it has come.
    pub fn assessment(&self) -> Option<Option<Assessment<'_>>> {
        match &self.case {
            Case::Idle(..) => None,
            Case::Program(run) => run.debugger.has_ended.then(|| run.evaluation.assess(&run.debugger.run)),
            Case::Printout(printout) => Some(printout.judge.verdict.as_ref().map(|_| Assessment::of(&printout.judge))),
        }
    }

    /// Sets off for the first moment at which the program went astray, on whichever board that was.
    pub fn go_to_first_mistake(&mut self) {
        let Some(DebugRun { debugger, evaluation, original }) = self.run_mut() else { return };
        let Some(step) =
            evaluation.assess(&debugger.run).map(|assessment| assessment.fault.and_then(|fault| fault.step))
        else {
            return;
        };
        let deciding = evaluation.others.iter().position(|run| std::ptr::eq(run, evaluation.deciding(&debugger.run)));
        if let Some(other) = deciding {
            let shown = std::mem::replace(&mut evaluation.others[other], debugger.run.clone());
            (*debugger, *original) = (Debugger::new(shown), None);
            debugger.show_end();
        }
        match (step, debugger.run.judge.missing()) {
            (Some(step), _) => debugger.go_to(StepUnit::Lines, step),
            (None, []) => debugger.go_to(StepUnit::Lines, u64::MAX),
            (None, missing) => debugger.seek(Target::FirstMistake(Rc::new(missing.to_vec())), 0),
        }
    }
}

impl Activity for LabMode {
    fn prepare(&mut self) {
        if self.run().is_none_or(|run| run.debugger.is_at_end()) {
            self.start();
        }
    }

    /// A run stops where it should by itself, since its requests know where that is.
    fn advance(&mut self, cycles: u64, _: Deadline, _: bool) -> Halt {
        let Some(DebugRun { debugger, .. }) = self.run_mut() else { return Halt::End };
        match debugger.advance(cycles) {
            _ if debugger.is_at_end() => Halt::End,
            true => Halt::Reached,
            false => Halt::Waiting,
        }
    }

    fn step(&mut self, _: Deadline) {
        self.debugger().step_by(StepUnit::Cycles, 1);
    }

    fn back(&mut self) -> Result<(), Refusal> {
        self.run_mut().into_iter().for_each(|run| run.debugger.step_by(StepUnit::Cycles, -1));
        Ok(())
    }

    fn reset(&mut self) {
        let puzzle = self.draft.exercise.puzzle(&self.draft.puzzle);
        (self.case, self.list) = (Case::Idle(puzzle.clone(), Solutions::new(&puzzle)), SolutionList::default());
    }

    fn allow_jumps(&self) -> Result<(), Refusal> {
        if matches!(self.case, Case::Printout(_)) { Err(Refusal::NoCyclesInPrintout) } else { Ok(()) }
    }

    fn board_view(&self) -> BoardView<'_> {
        board_view_of(&self.case, &self.list)
    }

    fn narrate(&self, lang: Lang) -> String {
        match &self.case {
            Case::Idle(..) => say::trial_idle(lang),
            Case::Program(run) => lang.narrate_debugger(&run.debugger),
            Case::Printout(printout) => say::printout_read(lang, printout.judge.solutions.count()),
        }
    }

    fn list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }
}
