//! What is wrong with a pupil's program, and where.
//!
//! The sandbox reports all but [`Cause::BadMoves`] and [`Cause::GivenUp`].

use serde::Deserialize;

use super::SourceLine;
use crate::puzzle::{Index, SpecError};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Fault {
    pub cause: Cause,
    #[serde(default)]
    pub source_line: Option<SourceLine>,
    /// The first step at which it shows, if that is not the last step of the run.
    #[serde(default)]
    pub step: Option<u64>,
}

/// Where a variant holds a string, it is the name at fault, or the call at fault with its arguments.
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
    // The vocabulary: `matrice`, `soluzione` and the others.
    /// The program has its own variable or function with this name.
    HiddenWord(String),
    /// This function is used without being called.
    BareWord(String),
    /// This function is used with square brackets.
    Brackets(String),
    /// A call is assigned to, as in `l(n) = 1`.
    Assignment,
    /// The level is out of range.
    Level(String),
    /// The cell is off the board.
    Cell(String),
    /// The cell that is written to is a hole.
    Hole(String),
    /// The value is not a whole number within range.
    Value(String),
    IndexFromZero(String),
    NumbersFromZero,
    /// The program writes to an array of its own, and never to `matrice`.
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
    /// The program never calls `fine()`.
    NoEnd,
    /// The search has ended, but the program goes on.
    SearchIsOver,
    EndlessLoop,
    /// With the lines that it repeats.
    EndlessCycle(Vec<SourceLine>),
    /// No cell has been filled for this long.
    Stuck {
        seconds: u32,
    },
    /// It was being marked, and has used up its steps.
    #[serde(skip)]
    GivenUp,
    /// The stack has overflowed.
    Recursion,
    Async,
    // Errors of the language.
    UnknownName(String),
    /// This variable is used before its declaration has run.
    TooEarly(String),
    NotAFunction(String),
    Undefined,
    Constant,
    /// What the program's own `throw` says.
    Thrown(String),
    /// With the name of the error's class.
    Other(String),
    /// The worker has failed.
    Worker,
}

/// Why a text does not parse. Where a variant holds a string, it is the character or the word at fault.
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
    /// The text is JavaScript, except for a declaration with a type, such as `int n`.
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
    /// The kind of mistake, as `data-cause` names it. Some causes have none, and are only explained in words.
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
