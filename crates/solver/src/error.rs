//! What the solver refuses to do.

use std::fmt;

use crate::{Card, ParseError, Position};

/// Why the solver refused. `Display` and `Debug` both give one sentence.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a shuffle.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The deck would be empty.
    #[error("a deck has 1 to {} cards, not 0", u64::MAX)]
    NoCards,
    /// An increment would deal two cards to one position.
    #[error(
        "line {line}: increment {increment} shares the factor {factor} with the deck size \
         {cards}, so cards would land on each other"
    )]
    #[non_exhaustive]
    SharedFactor {
        /// The number of the increment's line.
        line: usize,
        /// The increment as written.
        increment: u64,
        /// The size of the deck.
        cards: u64,
        /// The greatest factor of both.
        factor: u64,
    },
    /// The deck has no such card.
    #[error("there is no card {card}: the cards are 0 to {last}")]
    #[non_exhaustive]
    NoSuchCard {
        /// The card asked for.
        card: Card,
        /// The highest card.
        last: Card,
    },
    /// The deck has no such position.
    #[error("there is no position {position}: the positions are 0 to {last}")]
    #[non_exhaustive]
    NoSuchPosition {
        /// The position asked for.
        position: Position,
        /// The bottom of the deck.
        last: Position,
    },
    /// A window runs past the bottom of the deck.
    #[error("a window from position {from} holds 0 to {most} cards, not {count}")]
    #[non_exhaustive]
    WindowTooLong {
        /// Where the window starts.
        from: Position,
        /// The number of cards asked for.
        count: u64,
        /// The number of cards from there to the bottom.
        most: u64,
    },
    /// Two shuffles to be joined are for decks of different sizes.
    #[error("a shuffle of {first} cards cannot be followed by one of {second}")]
    #[non_exhaustive]
    DifferentDecks {
        /// The size of the first shuffle's deck.
        first: u64,
        /// The size of the second's.
        second: u64,
    },
}

impl Error {
    /// The line of the input that is at fault, if one is.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Parse(error) => error.line(),
            Self::SharedFactor { line, .. } => Some(*line),
            _ => None,
        }
    }
}

// cargo-aoc, `unwrap` and a failing `main` all show errors with `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
