//! The errors that stop a pupil's program. The sandbox reports all but [`Cause::BadMoves`].

use serde::Deserialize;

use super::Part;
use crate::puzzle::SpecError;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Fault {
    pub cause: Cause,
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Place {
    pub part: Part,
    pub line: u32,
}

/// A text is the browser's own message, the name at fault, or the call at fault with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Cause {
    Syntax(String),
    Redeclared(String),
    Unclosed,
    UnknownName(String),
    TooEarly(String),
    Recursion,
    Undefined(String),
    NotAFunction(String),
    HiddenWord(String),
    Brackets(String),
    Assignment,
    Other(String),
    Level(String),
    Cell(String),
    Hole(String),
    Value(String),
    UnreadableMoves,
    #[serde(skip)]
    BadMoves(SpecError),
    NoEnd,
    Idle {
        millions: u32,
    },
    Flood {
        millions: u32,
    },
    Stuck {
        seconds: u32,
    },
    Worker,
}
