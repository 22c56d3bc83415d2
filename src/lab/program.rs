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

/// A language that the laboratory runs. Its name, in lower case, is that of saved programs, and never changes.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum Language {
    #[default]
    Js,
    Cpp,
    Python,
}

impl Language {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Js => "JavaScript",
            Self::Cpp => "C++",
            Self::Python => "Python",
        }
    }

    /// The extensions of its files. A new file gets the first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Js => &["js", "mjs"],
            Self::Cpp => &["cpp", "c", "cc", "cxx"],
            Self::Python => &["py", "pyw"],
        }
    }

    /// Only JavaScript has the three boxes, and the page's vocabulary.
    pub(crate) fn is_js(&self) -> bool {
        *self == Self::Js
    }
}

/// The text of the three boxes: Inizializza, Ciclo di valutazione and prova. A whole program is all in the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Boxes {
    pub init: String,
    pub cycle: String,
    #[serde(rename = "try")]
    pub attempt: String,
    pub language: Language,
    /// What the program reads.
    pub input: String,
}

impl Boxes {
    pub fn whole_program(language: Language, text: String) -> Self {
        Self { init: text, language, ..Self::default() }
    }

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

    /// Blank lines, and spaces at the end of a line, do not count.
    pub fn has_same_text_as(&self, other: &Self) -> bool {
        let lines = |text| str::lines(text).map(str::trim_end).filter(|line| !line.is_empty());
        [Part::Init, Part::Cycle, Part::Try].into_iter().all(|part| lines(self.get(part)).eq(lines(other.get(part))))
    }

    pub fn set(&mut self, part: Part, text: String) {
        match part {
            Part::Init => self.init = text,
            Part::Cycle => self.cycle = text,
            Part::Try => self.attempt = text,
        }
    }
}

/// The boxes as lists of lines, so that a file can be read in any editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoxLines {
    #[serde(default, skip_serializing_if = "Language::is_js")]
    pub language: Language,
    pub init: Vec<String>,
    #[serde(default)]
    pub cycle: Vec<String>,
    #[serde(default, rename = "try")]
    pub attempt: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub input: String,
}

impl From<Boxes> for BoxLines {
    fn from(boxes: Boxes) -> Self {
        let lines = |text: &str| text.split('\n').map(String::from).collect();
        let Boxes { init, cycle, attempt, language, input } = boxes;
        Self { language, init: lines(&init), cycle: lines(&cycle), attempt: lines(&attempt), input }
    }
}

impl From<BoxLines> for Boxes {
    fn from(lines: BoxLines) -> Self {
        let BoxLines { language, init, cycle, attempt, input } = lines;
        Self { init: init.join("\n"), cycle: cycle.join("\n"), attempt: attempt.join("\n"), language, input }
    }
}
