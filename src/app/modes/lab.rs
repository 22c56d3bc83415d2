//! A pupil's program. A run is always of the text in the boxes: any change to that text ends it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::activity::{Activity, Halt};
use super::case::{Case, Run};
use super::draft::Draft;
use super::lab_snapshot::snapshot_of;
use super::snapshot::Snapshot;
use super::solution_list::SolutionList;
use crate::app::clock::{Clock, Deadline};
use crate::app::homework::Task;
use crate::app::programs::Store;
use crate::app::refusal::Refusal;
use crate::lab::{
    Assessment, Brief, Errand, Exam, Exercise, Grain, Hearing, Place, Printout, Replay, SandboxReport, Target,
    Throttle, Ticket,
};
use crate::puzzle::{Puzzle, Strategy};
use crate::search::{Solutions, Survey, Walk};
use crate::wording::{Lang, say};

pub(crate) struct LabMode {
    pub draft: Draft,
    /// The lines at which a run stops.
    pub stops: BTreeSet<Place>,
    pub case: Case,
    clock: Clock,
    tickets: u32,
    list: SolutionList,
}

impl LabMode {
    pub fn new(puzzle: &Puzzle, store: Store, clock: Clock) -> Self {
        let (draft, case) = (Draft::new(puzzle, store), Case::Idle(puzzle.clone(), Solutions::new(puzzle)));
        Self { draft, stops: BTreeSet::new(), case, clock, tickets: 0, list: SolutionList::default() }
    }

    pub fn run(&self) -> Option<&Run> {
        if let Case::Program(run) = &self.case { Some(run) } else { None }
    }

    fn run_mut(&mut self) -> Option<&mut Run> {
        if let Case::Program(run) = &mut self.case { Some(run) } else { None }
    }

    /// The debugger, on a new run if there is none.
    pub fn replay(&mut self) -> &mut Replay {
        if self.run().is_none() {
            self.start();
        }
        &mut self.run_mut().expect("a run has been started").replay
    }

    pub fn follow(&mut self, puzzle: &Puzzle) {
        self.draft.puzzle = puzzle.clone();
        self.reset();
    }

    /// The moment and the verdict wait for the pupil to come back.
    pub fn pause(&mut self) {
        self.run_mut().into_iter().for_each(|run| run.replay.stop());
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

    /// Fills the boxes. A starting program that is on trial stays in the language that it had.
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
        self.tickets += Exam::TICKETS;
        let (draft, ticket) = (&self.draft, Ticket { number: self.tickets, time: self.clock.now() as u64 });
        let (is_untouched, is_set) = (draft.is_untouched(), draft.set_by().is_some());
        let brief = Brief { exercise: draft.exercise, puzzle: draft.puzzle.clone(), is_untouched, is_set };
        let (exam, trial) = Exam::begin(brief, &draft.boxes, ticket);
        self.case = Case::Program(Box::new(Run { replay: Replay::new(trial), exam, original: None }));
    }

    /// Judges what a program in another language has printed.
    pub fn check(&mut self, text: String) {
        self.reset();
        self.case = Case::Printout(Box::new(Printout::new(&self.draft.exercise.puzzle(&self.draft.puzzle), text)));
        self.work();
    }

    pub fn errands(&self) -> Vec<Errand> {
        self.run().into_iter().flat_map(|run| run.replay.errands().chain(run.exam.errands())).cloned().collect()
    }

    /// Takes what a worker has reported, and tells whether that may have changed what is on show.
    pub fn hear(&mut self, errand: u64, solutions: &[f64], report: SandboxReport) -> bool {
        let Some(Run { replay, exam, .. }) = self.run_mut() else { return false };
        let (before, is_last) = ((replay.step(), replay.has_ended), report.done);
        let is_ours = exam.hear(errand, solutions, &report) || replay.hear(errand, solutions, report);
        is_ours && (is_last || before != (replay.step(), replay.has_ended))
    }

    /// Follows the controls, starts what is due, and tells whether the program is still on the move.
    pub fn steer(&mut self, throttle: Throttle) -> bool {
        let Some(Run { replay, exam, original }) = self.run_mut() else { return false };
        let is_moving = replay.steer(throttle);
        if replay.has_ended && replay.trial.fault().is_none() {
            exam.go_on(&replay.trial);
            original
                .get_or_insert_with(|| Survey::new(Walk::new(&replay.trial.puzzle().with_strategy(Strategy::Plain))));
        }
        is_moving
    }

    pub fn hearings(&mut self) -> Vec<&mut Hearing> {
        match &mut self.case {
            Case::Idle(..) => Vec::new(),
            Case::Program(run) => [&mut run.replay.trial.hearing].into_iter().chain(run.exam.hearings()).collect(),
            Case::Printout(printout) => vec![&mut printout.hearing],
        }
    }

    pub fn has_work(&self) -> bool {
        match &self.case {
            Case::Idle(..) => false,
            Case::Program(run) => {
                run.replay.trial.hearing.has_work() || run.exam.has_work() || run.original.iter().any(Survey::has_work)
            }
            Case::Printout(printout) => printout.is_reading() || printout.hearing.has_work(),
        }
    }

    /// Does a millisecond's work, and tells whether there is more.
    pub fn work(&mut self) -> bool {
        self.hearings().into_iter().for_each(|hearing| hearing.audit(1));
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
            Case::Program(run) => run.replay.has_ended.then(|| run.exam.assess(&run.replay.trial)),
            Case::Printout(printout) => {
                Some(printout.hearing.verdict.as_ref().map(|_| Assessment::of(&printout.hearing)))
            }
        }
    }

    /// Sets off for the first moment at which the program went astray, on whichever board that was.
    pub fn go_astray(&mut self) {
        let Some(Run { replay, exam, original }) = self.run_mut() else { return };
        let Some(step) = exam.assess(&replay.trial).map(|assessment| assessment.fault.and_then(|fault| fault.step))
        else {
            return;
        };
        let deciding = exam.others.iter().position(|trial| std::ptr::eq(trial, exam.deciding(&replay.trial)));
        if let Some(other) = deciding {
            let shown = std::mem::replace(&mut exam.others[other], replay.trial.clone());
            (*replay, *original) = (Replay::new(shown), None);
            replay.show_end();
        }
        match (step, replay.trial.hearing.missing()) {
            (Some(step), _) => replay.go_to(Grain::Lines, step),
            (None, []) => replay.go_to(Grain::Lines, u64::MAX),
            (None, missing) => replay.seek(Target::Astray(Rc::new(missing.to_vec())), 0),
        }
    }
}

impl Activity for LabMode {
    fn prepare(&mut self) {
        if self.run().is_none_or(|run| run.replay.is_at_end()) {
            self.start();
        }
    }

    /// A run stops where it should by itself, since its errands know where that is.
    fn advance(&mut self, cycles: u64, _: Deadline, _: bool) -> Halt {
        let Some(Run { replay, .. }) = self.run_mut() else { return Halt::End };
        match replay.advance(cycles) {
            _ if replay.is_at_end() => Halt::End,
            true => Halt::Reached,
            false => Halt::Waiting,
        }
    }

    fn step(&mut self, _: Deadline) {
        self.replay().step_by(Grain::Cycles, 1);
    }

    fn back(&mut self) -> Result<(), Refusal> {
        self.run_mut().into_iter().for_each(|run| run.replay.step_by(Grain::Cycles, -1));
        Ok(())
    }

    fn reset(&mut self) {
        let puzzle = self.draft.exercise.puzzle(&self.draft.puzzle);
        (self.case, self.list) = (Case::Idle(puzzle.clone(), Solutions::new(&puzzle)), SolutionList::default());
    }

    fn allow_jumps(&self) -> Result<(), Refusal> {
        if matches!(self.case, Case::Printout(_)) { Err(Refusal::NoCyclesInPrintout) } else { Ok(()) }
    }

    fn snapshot(&self) -> Snapshot<'_> {
        snapshot_of(&self.case, &self.list)
    }

    fn narrate(&self, lang: Lang) -> String {
        match &self.case {
            Case::Idle(..) => say::trial_idle(lang),
            Case::Program(run) => lang.narrate_replay(&run.replay),
            Case::Printout(printout) => say::printout_read(lang, printout.hearing.solutions.count()),
        }
    }

    fn list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }
}
