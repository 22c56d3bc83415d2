//! What the laboratory is judging.

use super::debug_run::DebugRun;
use crate::lab::{Assessment, Judge, ListVerdict, Printout};
use crate::puzzle::Puzzle;
use crate::search::Solutions;

pub(super) enum Subject {
    /// Nothing yet. The panels show this puzzle with no solutions.
    Nothing(Puzzle, Solutions),
    Program(Box<DebugRun>),
    /// What a program in another language has printed.
    Printout(Box<Printout>),
    /// The same for an exercise whose solutions are lists. The judge is an idle one, for the panels.
    PrintedLists(ListVerdict, Box<Judge>),
}

impl Subject {
    pub fn nothing(puzzle: Puzzle) -> Self {
        let solutions = Solutions::new(&puzzle);
        Self::Nothing(puzzle, solutions)
    }

    pub fn run(&self) -> Option<&DebugRun> {
        if let Self::Program(run) = self { Some(run) } else { None }
    }

    pub fn run_mut(&mut self) -> Option<&mut DebugRun> {
        if let Self::Program(run) = self { Some(run) } else { None }
    }

    pub fn printout(&self) -> Option<&Printout> {
        if let Self::Printout(printout) = self { Some(printout) } else { None }
    }

    pub fn judges(&mut self) -> Vec<&mut Judge> {
        match self {
            Self::Nothing(..) | Self::PrintedLists(..) => Vec::new(),
            Self::Program(run) => run.judges(),
            Self::Printout(printout) => vec![&mut printout.judge],
        }
    }

    pub fn has_work(&self) -> bool {
        match self {
            Self::Nothing(..) | Self::PrintedLists(..) => false,
            Self::Program(run) => run.has_work(),
            Self::Printout(printout) => printout.is_reading() || printout.judge.has_work(),
        }
    }

    /// Does a millisecond's work.
    pub fn work(&mut self) {
        match self {
            Self::Nothing(..) | Self::PrintedLists(..) => {}
            Self::Program(run) => run.work(),
            Self::Printout(printout) => {
                printout.judge.work(1);
                printout.work();
            }
        }
    }

    /// Whether there is a verdict, or one on its way.
    pub fn has_ended(&self) -> bool {
        match self {
            Self::Nothing(..) => false,
            Self::Program(run) => run.debugger.has_ended,
            Self::Printout(_) | Self::PrintedLists(..) => true,
        }
    }

    pub fn assessment(&self) -> Option<Assessment<'_>> {
        match self {
            Self::Program(run) if run.debugger.has_ended || run.debugger.run.other_puzzle().is_some() => {
                run.assessment()
            }
            Self::Printout(printout) if printout.judge.verdict.is_some() => Some(Assessment::of(&printout.judge)),
            Self::PrintedLists(lists, judge) => Some(Assessment::of_lists(lists, judge)),
            Self::Nothing(..) | Self::Program(_) | Self::Printout(_) => None,
        }
    }
}
