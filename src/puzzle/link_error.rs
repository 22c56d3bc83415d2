//! What can be wrong with a link.

use super::spec::SpecError;
use super::values::Key;

/// Why a link does not describe a puzzle. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError(pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLong,
    /// The text has two links that differ.
    Several,
    /// A key, and text after it of which more or less could be its value.
    UnclearEnd(Key, String),
    /// It ends in an ellipsis, as where a chat shows only its beginning.
    CutShort,
    Repeated(Key),
    /// A key, and the value that it cannot have.
    Unreadable(Key, String),
    Invalid(SpecError),
}

impl From<Fault> for LinkError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}
