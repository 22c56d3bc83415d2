//! The round for practice, and the round of a task.

use super::attempt::Attempt;
use crate::app::common::{Context, Refusals, SolutionList, Tool, ViewedWork};
use crate::practice::{Answer, FIRST_SEED, Round};
use crate::puzzle::Puzzle;
use crate::search::Solutions;

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum PredictField {
    RoundSeed,
}

pub(crate) struct Predict {
    pub(super) puzzle: Puzzle,
    /// The number of the round for practice.
    pub(super) seed: u32,
    /// There is none on a puzzle that is too small, or until the tool is first opened.
    pub(super) practice: Option<Attempt>,
    /// A task's round, being done by a pupil or looked at by the teacher. It hides the round for practice.
    pub(super) homework: Option<Attempt>,
    pub(super) refusals: Refusals<PredictField>,
    /// A round finds no solutions, so these two stay empty.
    pub(super) solutions: Solutions,
    pub(super) list: SolutionList,
}

impl Predict {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.bare(),
            seed: FIRST_SEED,
            practice: None,
            homework: None,
            refusals: Refusals::default(),
            solutions: Solutions::new(puzzle),
            list: SolutionList::default(),
        }
    }

    /// The open task's round, with the pupil's stored answers.
    pub(super) fn stored_attempt(context: &Context) -> Option<Attempt> {
        Attempt::at_task(context.settings.task.as_ref()?, &context.settings.work_owner()?, context.store)
    }

    pub fn review(&mut self, round: Round, author: ViewedWork) {
        self.homework = Some(Attempt::for_review(round, author));
    }

    /// Starts a round for practice, with any answers that it has had.
    pub(super) fn deal(&mut self, seed: u32, answers: &[Answer]) {
        self.seed = seed;
        self.practice = Round::draw(&self.puzzle, seed).map(|round| Attempt::new(round.with_answers(answers)));
    }

    pub(super) fn deal_if_needed(&mut self, context: &Context) {
        if context.settings.is_open(Tool::Predict) && self.practice.is_none() {
            self.deal(self.seed, &[]);
        }
    }

    pub(super) fn practice_answers(&self) -> &[Answer] {
        self.practice.as_ref().map_or(&[], |attempt| &attempt.round.answers)
    }

    /// The one on show.
    pub(super) fn attempt(&self) -> Option<&Attempt> {
        self.homework.as_ref().or(self.practice.as_ref())
    }

    pub(super) fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        self.homework.as_mut().or(self.practice.as_mut())
    }
}
