//! What the tutor refuses to do.

use std::fmt;

use crate::ParseError;
use crate::quote::excerpt;

/// Why the tutor refused. `Display` and `Debug` both give one sentence.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The solver refused the shuffle or the card.
    #[error(transparent)]
    Solver(#[from] slam_solver::Error),
    /// The simulator refused the shuffle.
    #[error(transparent)]
    Deck(#[from] slam_deck::Error),
    /// The shuffle is too long to check, compare or trace.
    #[error("this takes up to {most} techniques, and the input has more")]
    TooLong {
        /// The number of techniques that were passed in.
        techniques: usize,
        /// The limit.
        most: usize,
    },
    /// The deck or the shuffle is too big for a picture.
    #[error(
        "a picture fits up to {most_cards} cards and {most_techniques} techniques, not {cards} and \
         {techniques}"
    )]
    TooBigToDraw {
        /// The size of the deck.
        cards: u64,
        /// The length of the shuffle.
        techniques: usize,
        /// The limit on the deck.
        most_cards: u64,
        /// The limit on the shuffle.
        most_techniques: usize,
    },
}

impl Error {
    /// The line of the input that is at fault, if one is.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Solver(error) => error.line(),
            Self::Deck(slam_deck::Error::SharedFactor { line, .. }) => Some(*line),
            _ => None,
        }
    }

    /// That line of `text`, escaped and clipped, with a caret under a fault in its spelling.
    ///
    /// ```
    /// let text = "cut 1\ncut two";
    /// let error = slam_tutor::Error::from(slam_tutor::parse(text).unwrap_err());
    /// assert_eq!(error.line(), Some(2));
    /// assert_eq!(error.excerpt(text).unwrap(), " 2 | cut two\n   |     ^");
    /// ```
    #[must_use]
    pub fn excerpt(&self, text: &str) -> Option<String> {
        let column = match self {
            Self::Solver(slam_solver::Error::Parse(error)) => error.column(),
            _ => None,
        };
        let number = self.line()?;
        Some(excerpt(number, slam_parser::line_text(text, number)?, column))
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::Solver(error.into())
    }
}

// `unwrap` and a failing `main` show errors with `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
