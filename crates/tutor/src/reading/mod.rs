//! Reads a run of a program into one result, or an honest "unclear".
//!
//! Everything that judges a program's output takes this reading as it is. The manual's page on the
//! lessons states the rule, and [`reader`] follows it step by step. [`passage`] finds the labels,
//! and [`crash`] knows what error messages look like.

mod crash;
mod passage;
mod reader;
mod value;

use std::ops::Range;

pub(crate) use self::crash::missing_file;
pub(crate) use self::reader::{Reader, Stray};
pub(crate) use self::value::{Number, Value};
use crate::blocks::say;
use crate::{Block, Part};

/// How a run of a program came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, and well.
    Finished,
    /// By itself, with an error.
    Crashed,
    /// By itself, with an error that says that a product overflowed.
    Overflowed,
    /// It wanted more memory than it could have.
    OutOfMemory,
    /// It was still running, and was stopped.
    Stopped,
}

impl Ending {
    /// Whether it is an error of any kind.
    #[must_use]
    pub fn is_a_crash(self) -> bool {
        matches!(self, Self::Crashed | Self::Overflowed | Self::OutOfMemory)
    }
}

/// What a program printed, and how it ended.
///
/// ```
/// use slam_tutor::{Ending, Run};
///
/// assert_eq!(Run::new("Part 1: 7987", "", Ending::Finished).ending(), Ending::Finished);
/// assert_eq!(Run::pasted("Part 1: 7987\nMemoryError").ending(), Ending::OutOfMemory);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    output: String,
    errors: String,
    ending: Ending,
    /// Where in the output an error message starts, or else its length.
    crash_at: usize,
}

impl Run {
    /// Takes a program's standard output and standard error, and the ending that was seen from
    /// outside. An error message in either text makes that more exact.
    #[must_use]
    pub fn new(output: &str, errors: &str, seen: Ending) -> Self {
        let [output, errors]: [String; 2] =
            [output, errors].map(|text| anstream::adapter::strip_str(text).collect());
        let crash_at = crash::start(&output).unwrap_or(output.len());
        let ending = match seen {
            Ending::Finished | Ending::Crashed => {
                crash::kind(&output[crash_at..]).or(crash::kind(&errors)).unwrap_or(seen)
            }
            _ => seen,
        };
        Self { output, errors, ending, crash_at }
    }

    /// A run of which only the text is known, with any errors mixed in.
    #[must_use]
    pub fn pasted(text: &str) -> Self {
        Self::new(text, "", Ending::Finished)
    }

    /// Its standard output, without colour codes.
    #[must_use]
    pub fn output(&self) -> &str {
        &self.output
    }

    /// Its standard error, without colour codes.
    #[must_use]
    pub fn errors(&self) -> &str {
        &self.errors
    }

    /// How it ended, as far as its messages tell.
    #[must_use]
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether anything in the output could be a result, of either part.
    pub(crate) fn has_a_value(&self) -> bool {
        passage::all(self).any(|passage| !passage.values(None).is_empty())
    }
}

/// What a run gives as its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Right(Found),
    Wrong(Found),
    /// The expected number may be the result, or a step on the way. These lines show it.
    Unclear(String),
    OtherPartOnly(Value),
    Nothing,
}

/// The one value that is a run's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) value: Value,
    /// Where it stands in the output.
    pub(crate) at: Range<usize>,
    /// The value as it is written, and the line that it is on, both fit to show.
    pub(crate) text: String,
    pub(crate) line: String,
    pub(crate) rank: Rank,
    /// Whether no other number counts.
    pub(crate) is_alone: bool,
}

/// How surely a label means this part's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Unlabelled,
    Answer,
    ThisPart,
}

impl Found {
    /// Whether the program itself called it the result.
    pub(crate) fn is_labelled(&self) -> bool {
        self.rank > Rank::Unlabelled
    }

    /// Says where the result was read from, if the output has other numbers too.
    pub(crate) fn source(&self, part: Part) -> Vec<Block> {
        if self.is_alone {
            return vec![];
        }
        let Self { text, line, .. } = self;
        let mut blocks = vec![
            say!("The result was taken to be {text}, from this line:"),
            Block::Quote(format!("  | {line}")),
        ];
        if !self.is_labelled() {
            blocks.push(say!("If you meant another number, print that as `Part {part}: NUMBER`."));
        }
        blocks
    }
}

impl Reading {
    pub(crate) fn found(&self) -> Option<&Found> {
        match self {
            Self::Right(found) | Self::Wrong(found) => Some(found),
            _ => None,
        }
    }
}
