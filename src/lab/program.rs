//! The text of a program.

use serde::{Deserialize, Serialize};

/// One of the three boxes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Init,
    Cycle,
    Try,
}

/// A line of a box, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SourceLine {
    pub(crate) part: Part,
    pub(crate) line: u32,
}

/// The text of the three boxes: Inizializza, Ciclo di valutazione and prova.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Boxes {
    pub init: String,
    pub cycle: String,
    #[serde(rename = "try")]
    pub attempt: String,
}

impl Boxes {
    pub fn get(&self, part: Part) -> &str {
        match part {
            Part::Init => &self.init,
            Part::Cycle => &self.cycle,
            Part::Try => &self.attempt,
        }
    }

    /// Whether all the text is in Inizializza.
    pub fn others_are_empty(&self) -> bool {
        self.cycle.trim().is_empty() && self.attempt.trim().is_empty()
    }

    pub fn set(&mut self, part: Part, text: String) {
        match part {
            Part::Init => self.init = text,
            Part::Cycle => self.cycle = text,
            Part::Try => self.attempt = text,
        }
    }
}
