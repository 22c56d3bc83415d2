//! The additions to the first screen. At most one is open, in the place of the program boxes.

use super::modes::Mode;
use crate::lab::Exercise;

/// A tool's name, in lower case, is its value for `view=` in links, which never changes, and its folder in
/// `www/src/tools`. The tabs are in this order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Puzzle,
    Play,
    Predict,
    Tree,
    Zeros,
    Count,
    Strategy,
    Lab,
    Class,
}

/// What someone wants to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(super) enum Group {
    Try,
    Understand,
    Program,
    Teach,
}

impl Tool {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    /// Where a task is done, given its exercise.
    pub(super) fn of_task(exercise: Option<Exercise>) -> Self {
        if exercise.is_some() { Self::Lab } else { Self::Predict }
    }

    pub(super) fn group(self) -> Group {
        match self {
            Self::Puzzle | Self::Play | Self::Predict => Group::Try,
            Self::Tree | Self::Zeros | Self::Count => Group::Understand,
            Self::Strategy | Self::Lab => Group::Program,
            Self::Class => Group::Teach,
        }
    }

    /// What the panels show, and the controls drive, while it is open.
    pub(super) fn mode(self) -> Mode {
        match self {
            Self::Play => Mode::Game,
            Self::Predict => Mode::Predict,
            Self::Lab => Mode::Lab,
            Self::Puzzle | Self::Tree | Self::Zeros | Self::Count | Self::Strategy | Self::Class => Mode::Search,
        }
    }
}
