//! Why a command was refused, and beside which control that shows. It becomes a sentence only when drawn.

use num_bigint::BigUint;

use super::clock::MAX_SECONDS;
use super::files::FileError;
use super::homework::MOST_HAND_INS;
use crate::count::Limit;
use crate::lab::MOST_PRINTOUT_BYTES;
use crate::puzzle::{LinkError, ListError, SpecError};
use crate::wording::{Digits, Lang, NumberError, excerpt, say};

/// Whether a command was accepted. If not, its refusal has been noted beside its field.
pub(super) type Accepted = Result<(), Refused>;
pub(super) struct Refused;

/// A control that can refuse. Its name is its element's id, and the refusal shows in `#<name>-error`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Field {
    /// The address bar, whose refusals show in `#error`.
    Address,
    Interval,
    Jumps,
    GoCycle,
    Width,
    Height,
    Brush,
    Moves,
    Link,
    SolutionNumber,
    CountNumber,
    OpenProgram,
    Printout,
    RoundSeed,
    OpenTask,
    TaskTitle,
    TaskStatement,
    TaskWork,
    PupilName,
    HandIns,
    PastedHandIns,
    PaperRows,
    PaperSeed,
}

impl Field {
    /// Whether its refusal goes when the search moves. The others are about text that is still in their field.
    pub fn is_about_the_moment(self) -> bool {
        match self {
            Self::Address | Self::Jumps | Self::GoCycle | Self::Brush | Self::SolutionNumber | Self::RoundSeed => true,
            Self::Interval
            | Self::Width
            | Self::Height
            | Self::Moves
            | Self::Link
            | Self::CountNumber
            | Self::OpenProgram
            | Self::Printout => false,
            Self::OpenTask | Self::TaskTitle | Self::TaskStatement | Self::TaskWork | Self::PupilName => false,
            Self::HandIns | Self::PastedHandIns | Self::PaperRows | Self::PaperSeed => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    Number(NumberError),
    Puzzle(SpecError),
    Moves(ListError),
    Link(LinkError),
    /// The text has no known key, only these.
    NotALink(Vec<String>),
    /// The page was opened with a bad link, and shows the original.
    FirstAddress(Box<Refusal>),
    LaterAddress(Box<Refusal>),
    /// With the name of the file, if it is one that was opened.
    File(Option<String>, FileError),
    NoCyclesInGame,
    NoCyclesInPrintout,
    EmptyPrintout,
    HugePrintout,
    PrintoutIsNoText,
    NoEarlierSolution,
    SearchIsOver,
    NoSolutionYet,
    /// The search has not got to that solution, for this reason, but Conta can show it.
    NotFoundYet(Box<Refusal>),
    /// There are this many.
    NoSuchSolution(BigUint),
    NotInDigits(BigUint),
    /// A JavaScript number that is too large to be exact.
    InexactNumber(BigUint),
    NoJumpsInRound,
    Blank,
    /// In characters.
    Lengthy {
        length: usize,
        most: usize,
    },
    TooSmallForRound,
    TooSmallForPaper,
    HopelessTask,
    LengthyTask,
    NotATask,
    TaskLink(FileError),
    NoHandInInText,
    TooManyHandIns(usize),
    BadTick,
    LinkIsNoText,
    TooLong,
    TooLarge(Limit),
}

impl Refusal {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Number(error) => lang.number_error(*error),
            Self::Puzzle(error) => lang.spec_error(error),
            Self::Moves(error) => lang.list_error(*error),
            Self::Link(error) => lang.link_error(error),
            Self::NotALink(keys) if keys.is_empty() => say::link_not_a_link(lang),
            Self::NotALink(keys) => say::link_no_known_key(lang, lang.unknown_keys(keys)),
            Self::FirstAddress(error) => say::link_fallback(lang, error.sentence(lang)),
            Self::LaterAddress(error) => say::link_unchanged(lang, error.sentence(lang)),
            Self::File(Some(name), error) => say::file_refused(lang, excerpt(name), error.sentence(lang)),
            Self::File(None, error) => error.sentence(lang),
            Self::NoCyclesInGame => say::jump_not_in_game(lang),
            Self::NoCyclesInPrintout => say::jump_not_in_printout(lang),
            Self::EmptyPrintout => say::printout_empty(lang),
            Self::HugePrintout => say::printout_too_large(lang, MOST_PRINTOUT_BYTES >> 20),
            Self::PrintoutIsNoText => say::printout_no_text(lang),
            Self::NoEarlierSolution => say::jump_no_earlier(lang),
            Self::SearchIsOver => say::jump_over(lang),
            Self::NoSolutionYet => say::solutions_missing(lang),
            Self::NotFoundYet(cause) => say::solutions_ask_count(lang, cause.sentence(lang)),
            Self::NoSuchSolution(total) if *total == BigUint::ZERO => say::count_no_solution(lang),
            Self::NoSuchSolution(total) => say::number_range(lang, 1, Digits(total)),
            Self::NotInDigits(total) => say::count_in_digits(lang, Self::NoSuchSolution(total.clone()).sentence(lang)),
            Self::InexactNumber(total) => say::call_inexact(lang, Self::NoSuchSolution(total.clone()).sentence(lang)),
            Self::NoJumpsInRound => say::predict_no_jumps(lang),
            Self::Blank => say::task_blank(lang),
            Self::Lengthy { length, most } => say::task_lengthy(lang, length, most),
            Self::TooSmallForRound => say::predict_impossible(lang),
            Self::TooSmallForPaper => say::sheet_impossible(lang),
            Self::HopelessTask => say::task_hopeless(lang),
            Self::LengthyTask => say::task_too_large(lang),
            Self::NotATask => say::task_foreign(lang),
            Self::TaskLink(FileError::Newer) => say::task_link_newer(lang),
            Self::TaskLink(_) => say::task_link_garbled(lang),
            Self::NoHandInInText => say::marking_none_in_text(lang),
            Self::TooManyHandIns(count) => say::marking_too_many(lang, count, MOST_HAND_INS),
            Self::BadTick => say::call_tick(lang),
            Self::LinkIsNoText => say::call_link(lang),
            Self::TooLong => say::call_too_long(lang, MAX_SECONDS),
            Self::TooLarge(limit) => lang.too_large(*limit),
        }
    }
}

impl From<NumberError> for Refusal {
    fn from(error: NumberError) -> Self {
        Self::Number(error)
    }
}
