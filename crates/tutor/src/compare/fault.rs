//! Where a log goes wrong.

use std::fmt;

use crate::model::route::Action;
use crate::model::{Edit, Map};

/// The first wrong value in a log. It displays as in the report's `First difference:` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The value after doing, or undoing, the line of the input with this number.
    Line(usize),
    /// The map of one whole shuffle, where the log has no rows to say more.
    Lines,
    /// The multiplier of the repeated map.
    Power,
    /// The offset of the repeated map.
    Offset,
    /// The inverted map.
    Inverse,
    /// The answer, and nothing that the log shows before it.
    Answer,
    /// The log's result is the right answer.
    None,
    /// The log proves neither a fault nor that its result is right.
    Unknown,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Line(number) => return write!(f, "line {number}"),
            Self::Lines => "lines",
            Self::Power => "power",
            Self::Offset => "offset",
            Self::Inverse => "inverse",
            Self::Answer => "answer",
            Self::None => "none",
            Self::Unknown => "unknown",
        })
    }
}

/// One of the two numbers of `a*x + b`. A position is the `b` of a constant map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Half {
    A,
    B,
}

impl Half {
    pub(super) fn of(self, map: Map) -> i64 {
        if self == Self::A { map.a } else { map.b }
    }

    /// The half in which two maps first differ.
    pub(super) fn between(theirs: Map, right: Map) -> Self {
        if theirs.a == right.a { Self::B } else { Self::A }
    }
}

/// A number that is proved wrong.
pub(super) struct Fault {
    pub(super) difference: Difference,
    /// Its index in the log.
    pub(super) at: usize,
    /// The step that should have made it from the map, and which half it is. An answer has none.
    pub(super) working: Option<(Action, Map, Half)>,
    /// The sets of known mistakes that give it.
    pub(super) causes: Vec<Vec<Edit>>,
}
