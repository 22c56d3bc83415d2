//! What can be wrong with a link.

use super::spec::SpecError;
use super::values::Key;

/// Why a link does not describe a puzzle. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError(pub(crate) LinkErrorKind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkErrorKind {
    TooLong,
    /// The text has two links that differ.
    Several,
    /// A key, and the text after it, in which the end of the key's value is not clear.
    UnclearEnd(Key, String),
    /// It ends in an ellipsis, as where a chat shows only its beginning.
    CutShort,
    Repeated(Key),
    /// A key, and the value that it cannot have.
    Unreadable(Key, String),
    Invalid(SpecError),
}

/// Why text that a person pasted is not opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PasteError {
    BadLink(LinkError),
    /// The text has no link to a puzzle. These are its keys that resemble ours.
    NotALink(Vec<String>),
}

impl From<LinkErrorKind> for LinkError {
    fn from(fault: LinkErrorKind) -> Self {
        Self(fault)
    }
}
