//! What the parser says when it cannot go on.

use std::fmt;

/// The most characters of the input that a message quotes.
const QUOTED: usize = 40;

/// A text that is not a shuffle. `Display` and `Debug` both give one short sentence, in which the
/// quoted input is escaped.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the input holds no techniques; did the download fail?")]
    Empty,
    #[error("line {line}, column {column}: expected {expected}, found {found}")]
    Unexpected { line: usize, column: usize, expected: &'static str, found: String },
    #[error(
        "line {line}: the file holds several examples, and the one before ends on line {result}; \
         keep one of them"
    )]
    SeveralExamples { line: usize, result: usize },
}

impl ParseError {
    /// The line at fault, counting from 1, or `None` if the text has no techniques at all.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        match *self.0 {
            Fault::Empty => None,
            Fault::Unexpected { line, .. } | Fault::SeveralExamples { line, .. } => Some(line),
        }
    }

    /// Where on that line the fault starts, in characters counting from 1.
    #[must_use]
    pub fn column(&self) -> Option<usize> {
        match *self.0 {
            Fault::Empty => None,
            Fault::Unexpected { column, .. } => Some(column),
            Fault::SeveralExamples { .. } => Some(1),
        }
    }

    pub(crate) fn empty() -> Self {
        Self(Box::new(Fault::Empty))
    }

    pub(crate) fn several_examples(line: usize, result: usize) -> Self {
        Self(Box::new(Fault::SeveralExamples { line, result }))
    }

    /// `rest` runs from the fault to the end of its line.
    pub(crate) fn unexpected(
        line: usize,
        column: usize,
        expected: &'static str,
        rest: &str,
    ) -> Self {
        let found = match rest.char_indices().nth(QUOTED) {
            Some((end, _)) => format!("{:?}...", &rest[..end]),
            None if rest.is_empty() => "the end of the line".to_owned(),
            None => format!("{rest:?}"),
        };
        Self(Box::new(Fault::Unexpected { line, column, expected, found }))
    }
}

// cargo-aoc, `unwrap` and a failing `main` all show errors with `Debug`.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
