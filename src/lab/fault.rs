//! What is wrong with a pupil's program, and where.
//!
//! The sandbox reports the causes that are deserialized. The others are found by the judge, in `conduct/` and `prints.rs`.

use serde::Deserialize;

use super::{CppError, Flaw, Language, SourceLine};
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
    Java,
    Pseudocode,
    /// The text is JavaScript, except for a declaration with a type, such as `int n`.
    TypeName,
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
    // What the text shows, on a line that has run.
    SharedVariable {
        name: String,
        is_declared: bool,
    },
    NeverCalled(String),
    /// This line writes to the board, and has never run.
    NeverReached,
    Pitfall(Pitfall),
    /// The program has written to this element of its board's array, which is no cell.
    OffBoard(String),
    /// The rows of this array, which is the board, are one list.
    #[serde(skip)]
    SharedRow(String),
    // What the program has done to its board.
    #[serde(skip)]
    Conduct(Mistake),
    // What it has printed.
    #[serde(skip)]
    PrintsNoSolution {
        number: u64,
        flaw: Flaw,
    },
    /// This line would print, and has never run.
    #[serde(skip)]
    NeverPrints,
    #[serde(skip)]
    PrintsTooFew {
        printed: u64,
        total: u64,
    },
    #[serde(skip)]
    PrintsWrongTotal {
        stated: String,
        total: u64,
    },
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
    /// A program with no board has run for this many seconds.
    TooSlow(u32),
    /// It has printed this many times without filling a cell.
    TooManyPrints(u64),
    /// One line has gone through this many items.
    TooManyItems(u64),
    /// This variable has outgrown the memory allowed. The name is empty if the browser has refused a value.
    TooLarge(String),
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
    /// This array is used with round brackets.
    CallsArray(String),
    /// The array's indices go from `first` to `length - 1`.
    OutOfRange {
        name: String,
        index: String,
        first: i64,
        length: i64,
    },
    /// A computed index into the board is negative, which in Python counts from the end.
    NegativeIndex {
        name: String,
        index: i64,
    },
    /// This variable or element is read before it has a value. The name is empty if it is not known.
    Unset(String),
    /// The program reads more than the input box holds.
    NeedsInput,
    Cpp(CppError),
    Python(PythonError),
    /// Python's implementation has failed, through no fault of the program's.
    Interpreter,
    Undefined,
    Constant,
    /// What the program's own `throw` says.
    Thrown(String),
    /// With the name of the error's class.
    Other(String),
    /// The worker has failed.
    Worker,
}

/// The first thing that a program does to its board and the true search does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    NothingFilled,
    /// The start gets the number 0, which means a free cell.
    NumbersFromZero,
    /// The search begins on this cell, and on no other.
    WrongStart(Index),
    /// The first cell filled is this one, one move from the start.
    StartUnmarked(Index),
    Overwrites(Index),
    /// No move leads from the last cell filled to the next.
    Jump {
        from: Index,
        to: Index,
    },
    WrongNumber {
        written: i64,
        expected: i64,
    },
    NotFreed {
        cell: Index,
        call: Option<String>,
    },
    /// It frees a cell while a later one is still filled.
    FreesOther {
        cell: Index,
        head: Index,
    },
    /// It frees this cell, and then makes a move from it.
    FreedEarly(Index),
    /// It leaves a position without trying this move, which leads to a solution.
    SkippedMove {
        from: Index,
        to: Index,
    },
    TriesTwice {
        from: Index,
        to: Index,
    },
    ReportsTooEarly {
        unfilled: usize,
    },
    ReportsTwice,
    /// It goes back from a solution that it never reports.
    NotReported,
    StoppedEarly {
        is_full: bool,
        filled: usize,
    },
    NothingAfterFirst,
    /// It does the whole search a second time.
    StartsAgain,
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
    /// Two boxes declare this name.
    InTwoBoxes(String),
    /// The head of a `for` has commas in place of semicolons.
    CommasInFor,
    OpenString,
    OpenComment,
    CutShort,
    /// With this token added, the line parses.
    Missing(String),
    /// The parser cannot tell what is wrong.
    Unclear,
}

/// Something that runs, but does not do what it seems to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Pitfall {
    AssignsInTest,
    InForOf,
    IncrementsInCall,
    EmptyIf,
    MisspeltLength,
}

/// An exception that a program in Python has not caught.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct PythonError {
    /// The name of its class, such as `IndexError`.
    pub name: String,
    /// In Python's own words.
    pub message: String,
    /// What the page knows of it besides.
    #[serde(default)]
    pub detail: Option<Box<Cause>>,
}

impl PythonError {
    fn kind(&self) -> Option<&'static str> {
        match self.name.as_str() {
            "SyntaxError" | "IndentationError" | "TabError" => Some("syntax"),
            "IndexError" => Some("out-of-range"),
            "RecursionError" => Some("endless"),
            _ => None,
        }
    }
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
            Self::OtherLanguage(_) | Self::Java | Self::Pseudocode | Self::TypeName => "other-language",
            Self::MissingComma { .. } | Self::UnreadableMove(_) | Self::RoundMove | Self::BadMoves(_) => "moves-list",
            Self::HiddenWord(_) => "hidden-word",
            Self::BareWord(_) | Self::Brackets(_) => "bare-word",
            Self::IndexFromZero(_) => "from-zero",
            Self::SharedVariable { .. } => "shared-variable",
            Self::SharedRow(_) => "shared-row",
            Self::Conduct(mistake) => return mistake.kind(),
            Self::PrintsNoSolution { .. } | Self::PrintsTooFew { .. } | Self::PrintsWrongTotal { .. } => "prints",
            Self::NeverPrints => "prints",
            Self::OffBoard(_) | Self::OutOfRange { .. } | Self::Cell(_) => "out-of-range",
            Self::NegativeIndex { .. } => "out-of-range",
            Self::Unset(_) => "unset",
            Self::NeedsInput => "needs-input",
            Self::Cpp(error) => return error.kind(),
            Self::Python(error) => return error.kind(),
            Self::TooManyItems(_) => "endless",
            Self::NoEnd | Self::SearchIsOver => "no-end",
            Self::EndlessLoop | Self::EndlessCycle(_) | Self::Stuck { .. } | Self::GivenUp => "endless",
            Self::Recursion | Self::TooSlow(_) | Self::TooManyPrints(_) | Self::TooLarge(_) => "endless",
            Self::Async => "async",
            Self::NeverCalled(_) | Self::NeverReached | Self::Pitfall(_) | Self::CallsArray(_) => return None,
            Self::Assignment | Self::Level(_) | Self::Hole(_) | Self::Value(_) => return None,
            Self::UnknownName(_) | Self::TooEarly(_) | Self::NotAFunction(_) | Self::Undefined => return None,
            Self::Constant | Self::Thrown(_) | Self::Other(_) | Self::Worker | Self::Interpreter => return None,
        })
    }

    /// Whether its line is where the mistake shows. The line that must be changed may be another.
    pub fn only_shows_at_line(&self) -> bool {
        matches!(self, Self::Conduct(_)) || self.kind() == Some("prints")
    }

    /// Whether, found in a trace, it tells why the program has failed. Any other mistake may be a second one.
    pub fn can_explain_error(&self) -> bool {
        use Mistake::{NumbersFromZero, Overwrites};
        matches!(
            self,
            Self::OutOfRange { .. } | Self::SharedVariable { .. } | Self::Conduct(Overwrites(_) | NumbersFromZero)
        )
    }
}

impl Mistake {
    fn kind(&self) -> Option<&'static str> {
        Some(match self {
            Self::NumbersFromZero => "from-zero",
            Self::WrongStart(_) => "other-start",
            Self::StartUnmarked(_) => "start-unmarked",
            Self::Overwrites(_) => "overwrites",
            Self::Jump { .. } => "moves-differ",
            Self::WrongNumber { .. } => "wrong-number",
            Self::NotFreed { .. } | Self::FreesOther { .. } => "not-freed",
            Self::FreedEarly(_) => "freed-early",
            Self::SkippedMove { .. } => "skipped-move",
            Self::TriesTwice { .. } | Self::ReportsTwice | Self::StartsAgain => "repeats",
            Self::ReportsTooEarly { .. } => "too-early",
            Self::NotReported => "not-reported",
            Self::StoppedEarly { .. } | Self::NothingAfterFirst => "stopped-early",
            Self::NothingFilled => return None,
        })
    }
}
