//! The errors that only C++ has.

use serde::Deserialize;

/// Where a variant holds a string, it is the name or the expression at fault.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum CppError {
    // It may be right, but the page does not have it.
    Unsupported(String),
    Inheritance,
    PrintsAddress(String),
    BadGoto(String),
    /// An iterator is used after its set has changed.
    StaleIterator,
    /// A pointer goes past the first row of a matrix, into the next.
    FlatPointer,
    // A compiler refuses it too.
    Undeclared(String),
    UnknownType(String),
    /// The name needs `std::`, or `using namespace std`.
    NeedsStd(String),
    NeedsType(String),
    NeedsValue(String),
    NeedsLength,
    NeedsConstant,
    NoMember {
        owner: String,
        name: String,
    },
    Private(String),
    Conversion {
        from: String,
        to: String,
    },
    Operands {
        operator: String,
        types: String,
    },
    Arguments {
        name: String,
        types: String,
    },
    MacroArguments(String),
    NotAssignable(String),
    Constant(String),
    ArrayAssigned(String),
    OneIndexEach(String),
    NotCalled(String),
    NotCaptured(String),
    TooManyValues,
    LongCharacter(String),
    UndefinedFunction(String),
    NestedFunction,
    OutsideFunction,
    Misplaced(String),
    NoMain,
    // A compiler lets it run, with any result.
    /// The conversion of `printf` or `scanf` does not fit the type with this name.
    Format {
        conversion: String,
        name: String,
    },
    MissingValue(String),
    ScanfNeedsAddress(String),
    MissingReturn(String),
    /// With the name of the type.
    Overflow(String),
    Shift {
        by: String,
        name: String,
    },
    DivisionByZero,
    NullPointer(String),
    Freed(String),
    BadRange,
    NegativeSize(String),
    PartialBytes {
        name: String,
        bytes: u64,
        size: u64,
    },
    ChangedInLoop,
    NotANumber(String),
    Assertion,
    // It runs, but does not do what it seems to.
    AssignsInTest,
    SharedCounter(String),
}

impl CppError {
    /// The kind of mistake, as `data-cause` names it.
    pub fn kind(&self) -> Option<&'static str> {
        use CppError::*;
        Some(match self {
            Unsupported(_) | Inheritance | PrintsAddress(_) | BadGoto(_) | StaleIterator | FlatPointer => "unsupported",
            Undeclared(_) | UnknownType(_) | NeedsStd(_) | NeedsType(_) | NeedsValue(_) | NeedsLength => "syntax",
            NeedsConstant | NoMember { .. } | Private(_) | Conversion { .. } | Operands { .. } => "syntax",
            Arguments { .. } | MacroArguments(_) | NotAssignable(_) | Constant(_) | ArrayAssigned(_) => "syntax",
            OneIndexEach(_) | NotCalled(_) | NotCaptured(_) | TooManyValues | LongCharacter(_) => "syntax",
            UndefinedFunction(_) | NestedFunction | OutsideFunction | Misplaced(_) | NoMain => "syntax",
            MissingReturn(_) => "missing-return",
            Overflow(_) | Shift { .. } => "overflow",
            SharedCounter(_) => "shared-variable",
            Format { .. } | MissingValue(_) | ScanfNeedsAddress(_) | DivisionByZero | NullPointer(_) => return None,
            Freed(_) | BadRange | NegativeSize(_) | PartialBytes { .. } | ChangedInLoop => return None,
            NotANumber(_) | Assertion | AssignsInTest => return None,
        })
    }
}
