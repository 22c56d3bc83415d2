//! A round of Prevedi: ten moments, and what the pupil says that the next cycle of each does.

use fastrand::Rng;
use strum::VariantArray;

use super::answer::Answer;
use super::mistake::Mistake;
use super::moment::{Cycle, CycleKind, Moment, pick, shuffle};
use crate::puzzle::Puzzle;

pub(crate) const QUESTIONS: usize = 10;

/// How many questions of each kind a round has, if the puzzle has that many. The order is that of [`CycleKind`].
const MIX: [usize; 4] = [2, 3, 3, 2];

/// A longer path is no harder, only harder to see.
const LONGEST_PATH: usize = 30;

/// The moments that are drawn before a puzzle is called too small.
const DRAWS: usize = 2000;

#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub questions: Vec<(Moment, Cycle)>,
    /// The answers given so far, in the order of the questions.
    pub answers: Vec<Answer>,
}

impl Round {
    /// Draws a round at random. There is none if the search lacks some kind of cycle, or has fewer than ten cycles.
    pub fn draw(puzzle: &Puzzle, seed: u32) -> Option<Self> {
        let puzzle = &puzzle.bare();
        let random = &mut Rng::with_seed(seed.into());
        let mut chosen: Vec<(CycleKind, Vec<u8>)> = Vec::new();
        // Moments of a kind that already has its share. They fill the round if another kind falls short.
        let mut spare = Vec::new();
        for _ in 0..DRAWS {
            let mut ls = Moment::random_path(puzzle, LONGEST_PATH, random);
            // The larger of two draws favours the longer paths.
            let one = pick(random, ls.len());
            let other = pick(random, ls.len());
            ls.truncate(1 + one.max(other));
            *ls.last_mut()? = pick(random, puzzle.moves().len() + 1) as u8;
            let Some(Cycle { kind, .. }) = Moment::new(puzzle, &ls)?.next() else { continue };
            let is_wanted = chosen.iter().filter(|(known, _)| *known == kind).count() < MIX[kind as usize];
            let is_new = !chosen.iter().chain(&spare).any(|(_, known)| *known == ls);
            if is_new && is_wanted {
                chosen.push((kind, ls));
            } else if is_new && spare.len() < QUESTIONS {
                spare.push((kind, ls));
            }
            if chosen.len() == QUESTIONS {
                break;
            }
        }
        let has_every_kind = CycleKind::VARIANTS.iter().all(|kind| chosen.iter().any(|(known, _)| known == kind));
        if !has_every_kind {
            return None;
        }
        let mut stacks: Vec<_> = chosen.into_iter().chain(spare).take(QUESTIONS).map(|(_, ls)| ls).collect();
        shuffle(random, &mut stacks);
        Self::of(puzzle, &stacks)
    }

    /// The round whose moments have these L values, if they are ten moments of the puzzle.
    pub fn of(puzzle: &Puzzle, stacks: &[Vec<u8>]) -> Option<Self> {
        let puzzle = &puzzle.bare();
        let mut questions = Vec::new();
        for ls in stacks {
            let moment = Moment::new(puzzle, ls)?;
            let cycle = moment.next()?;
            questions.push((moment, cycle));
        }
        (questions.len() == QUESTIONS).then_some(Self { questions, answers: Vec::new() })
    }

    pub fn stacks(&self) -> Vec<Vec<u8>> {
        self.questions.iter().map(|(moment, _)| moment.ls()).collect()
    }

    pub fn with_answers(mut self, answers: &[Answer]) -> Self {
        self.answers = answers.iter().copied().take(QUESTIONS).collect();
        self
    }

    /// The mistake in the answer to a question. There is none if the answer is right, or has not been given.
    pub fn mistake(&self, at: usize) -> Option<Mistake> {
        let (moment, cycle) = &self.questions[at];
        Mistake::of(moment, cycle, *self.answers.get(at)?)
    }

    pub fn score(&self) -> usize {
        (0..self.answers.len()).filter(|&at| self.mistake(at).is_none()).count()
    }
}
