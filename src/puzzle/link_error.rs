//! What can be wrong with a link.

use super::spec::SpecError;

/// Why a link does not describe a puzzle. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError(pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLong,
    Repeated(&'static str),
    /// A key, and the value that it cannot have.
    Unreadable(&'static str, String),
    Invalid(SpecError),
}

impl From<Fault> for LinkError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}
