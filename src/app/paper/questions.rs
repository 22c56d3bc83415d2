//! The questions that the teacher has picked, for each version of the test.

use fastrand::Rng;
use serde::Deserialize;

use crate::lab::Language;
use crate::practice::{CallStack, Completion, Paper, WrongLine};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum QuestionKind {
    Trace,
    Tree,
    Colours,
    Complete,
    Mistake,
    Stack,
}

impl QuestionKind {
    pub(super) fn points(self) -> usize {
        match self {
            Self::Trace => 12,
            Self::Complete => 8,
            Self::Tree | Self::Colours | Self::Mistake | Self::Stack => 4,
        }
    }

    pub(super) fn is_about_puzzle(self) -> bool {
        matches!(self, Self::Trace | Self::Tree)
    }
}

/// Each list of questions has one for every version.
pub(super) struct Test {
    pub kinds: Vec<QuestionKind>,
    pub language: Language,
    pub paper: Paper,
    pub completions: Vec<Completion>,
    pub wrong_lines: Vec<WrongLine>,
    pub stacks: Vec<CallStack>,
}

pub(super) struct TestOptions {
    pub kinds: Vec<QuestionKind>,
    pub versions: usize,
    pub is_short: bool,
    pub seed: u32,
}

impl Test {
    /// There is none if a question is about the puzzle, and that is too small.
    pub fn draw(options: TestOptions, puzzle: &Puzzle, language: Language) -> Option<Self> {
        let TestOptions { kinds, versions, is_short, seed } = options;
        let uses_puzzle = kinds.iter().any(|kind| kind.is_about_puzzle());
        let puzzle = if uses_puzzle { puzzle.clone() } else { Puzzle::default() };
        let random = &mut Rng::with_seed(seed.into());
        Some(Self {
            kinds,
            language,
            paper: Paper::draw(&puzzle, versions, is_short, seed)?,
            completions: Completion::draw(language, is_short, random),
            wrong_lines: WrongLine::draw(language, random),
            stacks: CallStack::draw(language, is_short, random),
        })
    }

    pub fn versions(&self) -> std::ops::Range<usize> {
        0..self.paper.rows.len()
    }

    /// The programs that must be run for the questions and their key, each once.
    pub fn programs(&self) -> Vec<String> {
        let mut programs = Vec::new();
        for version in self.versions() {
            for kind in &self.kinds {
                match kind {
                    QuestionKind::Complete => programs.push(&self.completions[version].whole),
                    QuestionKind::Mistake => {
                        programs.extend([&self.wrong_lines[version].wrong, &self.wrong_lines[version].right]);
                    }
                    QuestionKind::Stack => programs.push(&self.stacks[version].program),
                    QuestionKind::Trace | QuestionKind::Tree | QuestionKind::Colours => {}
                }
            }
        }
        programs.sort();
        programs.dedup();
        programs.into_iter().cloned().collect()
    }
}
