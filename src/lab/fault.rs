//! What is wrong with a pupil's program, and where. The sandbox reports all but [`Cause::BadMoves`] and [`Cause::GivenUp`].

use serde::{Deserialize, Serialize};

use super::Part;
use crate::puzzle::{Index, SpecError};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Fault {
    pub cause: Cause,
    #[serde(default)]
    pub source_line: Option<SourceLine>,
    /// The first moment at which it shows, where that is not the last of the run.
    #[serde(default)]
    pub step: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SourceLine {
    pub(crate) part: Part,
    pub(crate) line: u32,
}

/// A text is the name at fault, or the call at fault with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Cause {
    // The text cannot run.
    Syntax(SyntaxError),
    OtherLanguage(Language),
    // The list of moves.
    MissingComma {
        lines_below: u32,
    },
    UnreadableMove(String),
    /// A move is in round brackets.
    RoundMove,
    #[serde(skip)]
    BadMoves(SpecError),
    // The page's words.
    HiddenWord(String),
    BareWord(String),
    Brackets(String),
    Assignment,
    Level(String),
    Cell(String),
    Hole(String),
    Value(String),
    IndexFromZero(String),
    NumbersFromZero,
    OwnBoard,
    // The search.
    SharedVariable {
        name: String,
        is_declared: bool,
    },
    NotFreed {
        cell: Index,
        call: Option<String>,
    },
    StoppedEarly {
        is_full: bool,
        filled: usize,
    },
    NothingAfterFirst,
    NeverCalled(String),
    NeverReported,
    Pitfall(Pitfall),
    // The run does not end.
    NoEnd,
    SearchIsOver,
    EndlessLoop,
    /// With the lines that it repeats.
    EndlessCycle(Vec<SourceLine>),
    Stuck {
        seconds: u32,
    },
    /// It was being marked, and has used up its steps.
    #[serde(skip)]
    GivenUp,
    Recursion,
    Async,
    // Errors of the language.
    UnknownName(String),
    TooEarly(String),
    NotAFunction(String),
    Undefined,
    Constant,
    /// What the program's own `throw` says.
    Thrown(String),
    /// With the name of the error's class.
    Other(String),
    Worker,
}

/// A text is the sign, or the word, at fault.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum SyntaxError {
    Character(String),
    CurlyQuote(String),
    Extra(String),
    Unclosed(String),
    Unexpected(String),
    Redeclared(String),
    OpenString,
    OpenComment,
    CutShort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Language {
    Cpp,
    Java,
    Python,
    Pseudocode,
    /// JavaScript, but for a declaration with a type.
    TypeName,
}

/// Something that runs, but does not do what it seems to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Pitfall {
    AssignsInTest,
    InForOf,
    IncrementsInCall,
}

impl Fault {
    pub fn new(cause: Cause, source_line: Option<SourceLine>) -> Self {
        Self { cause, source_line, step: None }
    }
}

impl Cause {
    /// The kind of mistake, as `data-cause` names it. One that is of no such kind has only its words.
    pub fn kind(&self) -> Option<&'static str> {
        Some(match self {
            Self::Syntax(_) => "syntax",
            Self::OtherLanguage(_) => "other-language",
            Self::MissingComma { .. } | Self::UnreadableMove(_) | Self::RoundMove | Self::BadMoves(_) => "moves-list",
            Self::HiddenWord(_) => "hidden-word",
            Self::BareWord(_) | Self::Brackets(_) => "bare-word",
            Self::IndexFromZero(_) | Self::NumbersFromZero => "from-zero",
            Self::OwnBoard => "own-board",
            Self::SharedVariable { .. } => "shared-variable",
            Self::NotFreed { .. } => "not-freed",
            Self::StoppedEarly { .. } | Self::NothingAfterFirst => "stopped-early",
            Self::NoEnd | Self::SearchIsOver => "no-end",
            Self::EndlessLoop | Self::EndlessCycle(_) | Self::Stuck { .. } | Self::GivenUp | Self::Recursion => {
                "endless"
            }
            Self::Async => "async",
            Self::NeverCalled(_) | Self::NeverReported | Self::Pitfall(_) => return None,
            Self::Assignment | Self::Level(_) | Self::Cell(_) | Self::Hole(_) | Self::Value(_) => return None,
            Self::UnknownName(_) | Self::TooEarly(_) | Self::NotAFunction(_) | Self::Undefined => return None,
            Self::Constant | Self::Thrown(_) | Self::Other(_) | Self::Worker => return None,
        })
    }
}
