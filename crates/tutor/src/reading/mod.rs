//! Reads a run of a program into one result, or none.
//!
//! Everything that judges a program's output takes this reading as it is. The manual's page on the
//! lessons states the rule. [`line`](mod@line) says what each line is, and [`rule`] picks the result.

mod line;
mod rule;
mod value;

use std::ops::Range;

pub(crate) use self::rule::{Reader, Reading};
pub(crate) use self::value::{Number, Value};
use crate::blocks::say;
use crate::{Block, Part};

/// A result line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) value: Value,
    /// The value as it is written, and where that stands in the output.
    pub(crate) text: String,
    pub(crate) at: Range<usize>,
    pub(crate) label: Label,
    /// Whether it has no label, and other lines may hold what was meant.
    pub(crate) is_assumed: bool,
}

/// What a result line calls its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Label {
    None,
    /// "answer", "result" or "solution".
    Word(&'static str),
    Part(Part),
}

impl Found {
    /// Says what was taken for the result, if the program left room for doubt.
    pub(crate) fn source(&self, part: Part) -> Option<Block> {
        self.is_assumed.then_some(say!(
            "The result was taken to be {}, which has no label. If you meant another number, print \
             that as `Part {part}: NUMBER`.",
            self.text
        ))
    }
}
