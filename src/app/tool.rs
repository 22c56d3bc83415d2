//! The additions to the first screen. At most one is open, in the place of the program boxes.

use super::modes::Mode;

/// A tool's name, in lower case, is that of its folder in `www/src/tools`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::VariantArray, strum::IntoStaticStr,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Examples,
    Puzzle,
    Play,
    Zeros,
    Tree,
    Count,
    Strategy,
    Lab,
    Lesson,
}

impl Tool {
    /// What the panels show, and the controls drive, while it is open.
    pub(super) fn mode(self) -> Mode {
        match self {
            Self::Play => Mode::Game,
            Self::Lab => Mode::Lab,
            Self::Examples | Self::Puzzle | Self::Zeros | Self::Tree | Self::Count | Self::Strategy | Self::Lesson => {
                Mode::Search
            }
        }
    }
}
