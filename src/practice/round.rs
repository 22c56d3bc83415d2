//! A round of Prevedi: ten moments, and what the pupil says that the next cycle of each does.

use fastrand::Rng;
use strum::VariantArray;

use super::answer::Answer;
use super::mistake::Mistake;
use super::moment::{Cycle, Kind, Moment, pick, shuffle};
use crate::puzzle::Puzzle;

pub(crate) const QUESTIONS: usize = 10;

/// How many questions of each kind a round has, where the puzzle has so many. The kinds are in their own order.
const MIX: [usize; 4] = [2, 3, 3, 2];

/// A longer path is no harder, only harder to see.
const LONGEST_PATH: usize = 30;

/// The moments that are drawn before a puzzle is called too small.
const DRAWS: usize = 2000;

#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub questions: Vec<(Moment, Cycle)>,
    /// One for each of the first questions.
    pub answers: Vec<Answer>,
}

impl Round {
    /// There is none if the puzzle lacks some kind of cycle, or has fewer than ten.
    pub fn draw(puzzle: &Puzzle, seed: u32) -> Option<Self> {
        let (puzzle, random) = (&puzzle.bare(), &mut Rng::with_seed(seed.into()));
        let (mut chosen, mut spare) = (Vec::<(Kind, Vec<u8>)>::new(), Vec::new());
        for _ in 0..DRAWS {
            let mut ls = Moment::wander(puzzle, LONGEST_PATH, random);
            ls.truncate(1 + pick(random, ls.len()).max(pick(random, ls.len())));
            *ls.last_mut()? = pick(random, puzzle.moves().len() + 1) as u8;
            let Some(Cycle { kind, .. }) = Moment::new(puzzle, &ls)?.next() else { continue };
            let is_wanted = chosen.iter().filter(|(known, _)| *known == kind).count() < MIX[kind as usize];
            if !chosen.iter().chain(&spare).any(|(_, known)| *known == ls) {
                if is_wanted { &mut chosen } else { &mut spare }.push((kind, ls));
                spare.truncate(QUESTIONS);
            }
            if chosen.len() == QUESTIONS {
                break;
            }
        }
        Kind::VARIANTS.iter().all(|kind| chosen.iter().any(|(known, _)| known == kind)).then_some(())?;
        let mut stacks: Vec<_> = chosen.into_iter().chain(spare).take(QUESTIONS).map(|(_, ls)| ls).collect();
        shuffle(random, &mut stacks);
        Self::of(puzzle, &stacks)
    }

    /// The round whose moments have these L values, if they are ten moments of the puzzle.
    pub fn of(puzzle: &Puzzle, stacks: &[Vec<u8>]) -> Option<Self> {
        let puzzle = &puzzle.bare();
        let question = |ls: &Vec<u8>| {
            Moment::new(puzzle, ls)
                .and_then(|moment| Some((moment.next()?, moment)))
                .map(|(cycle, moment)| (moment, cycle))
        };
        let questions: Vec<_> = stacks.iter().map(question).collect::<Option<_>>()?;
        (questions.len() == QUESTIONS).then_some(Self { questions, answers: Vec::new() })
    }

    pub fn stacks(&self) -> Vec<Vec<u8>> {
        self.questions.iter().map(|(moment, _)| moment.ls()).collect()
    }

    pub fn with_answers(mut self, answers: &[Answer]) -> Self {
        self.answers = answers.iter().copied().take(QUESTIONS).collect();
        self
    }

    /// What is wrong with the answer to a question, if it has one and that is wrong.
    pub fn mistake(&self, at: usize) -> Option<Mistake> {
        let (moment, cycle) = &self.questions[at];
        Mistake::of(moment, cycle, *self.answers.get(at)?)
    }

    pub fn score(&self) -> usize {
        (0..self.answers.len()).filter(|&at| self.mistake(at).is_none()).count()
    }
}
