//! Reads a run of a program into one result, or none.
//!
//! Everything that judges a program's output takes this reading as it is. The manual's page on the
//! lessons states the rule. [`line`](mod@line) says what each line is, and [`rule`] picks the result.

mod line;
mod rule;
mod value;

pub(crate) use self::rule::read;
pub(crate) use self::value::{Number, Value};

/// What a run gives as its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Right(Found),
    Wrong(Found),
    /// Several result lines have this part's label, and their values differ.
    Disagreement,
    OtherPartOnly(Value),
    Nothing,
}

impl Reading {
    pub(crate) fn found(&self) -> Option<&Found> {
        match self {
            Self::Right(found) | Self::Wrong(found) => Some(found),
            _ => None,
        }
    }
}

/// The value of a result line, and how it is written there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) value: Value,
    pub(crate) text: String,
}
