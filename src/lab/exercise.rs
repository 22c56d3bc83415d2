//! The exercises, and whether a trial meets what each asks.

use serde::{Deserialize, Serialize};

use super::{Fault, Stage, Trial, Verdict};
use crate::puzzle::{Preset, Puzzle};

/// The names, in lower case, are those of saved programs, and never change.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Exercise {
    /// No task: the original program, to change at will.
    #[default]
    Free,
    Moves,
    Fault,
    Recursion,
}

/// What a right program still lacks of what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    NotTheEightMoves,
    MovesChanged,
    /// The search did not end within Inizializza.
    NotInSetup,
}

/// All that there is to say about a trial that has ended.
#[derive(Debug)]
pub(crate) enum Assessment<'a> {
    /// The judge is at work.
    Pending,
    Failed(&'a Fault),
    Unmet(Shortfall),
    /// With `own_moves`, it was judged by moves that neither the puzzle nor the exercise has.
    Judged {
        verdict: &'a Verdict,
        own_moves: bool,
    },
}

impl Exercise {
    /// The puzzle that the program is to solve. The exercises are about the whole, plain search.
    pub(crate) fn puzzle(self, on_page: &Puzzle) -> Puzzle {
        match self {
            Self::Free => on_page.clone(),
            Self::Moves | Self::Fault | Self::Recursion => on_page.bare(),
        }
    }

    pub(crate) fn assess<'a>(self, trial: &'a Trial, on_page: &Puzzle) -> Option<Assessment<'a>> {
        let verdict = match &trial.stage {
            Stage::Idle | Stage::Starting | Stage::Playing => return None,
            Stage::Auditing => return Some(Assessment::Pending),
            Stage::Failed(fault) => return Some(Assessment::Failed(fault)),
            Stage::Judged(verdict) => verdict,
        };
        let own_moves = !trial.has_moves(on_page.moves());
        let shortfall = match self {
            Self::Free => None,
            Self::Moves => {
                let has_them = Preset::named("hundred").is_some_and(|wanted| trial.has_moves(&wanted.moves()));
                (!has_them).then_some(Shortfall::NotTheEightMoves)
            }
            Self::Fault | Self::Recursion if own_moves => Some(Shortfall::MovesChanged),
            Self::Fault => None,
            Self::Recursion => (!trial.ended_in_setup).then_some(Shortfall::NotInSetup),
        };
        Some(match shortfall.filter(|_| *verdict == Verdict::Right) {
            Some(shortfall) => Assessment::Unmet(shortfall),
            None => Assessment::Judged { verdict, own_moves: own_moves && self != Self::Moves },
        })
    }
}
