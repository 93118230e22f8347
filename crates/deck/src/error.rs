//! What the simulator refuses to do.

use std::fmt;

use crate::{Card, Deck, Position};

/// Why the simulator refused. `Display` and `Debug` both give one sentence.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The deck would be empty, or larger than [`Deck::MAX_CARDS`].
    #[error("the simulator holds 1 to {} cards, not {cards}", Deck::MAX_CARDS)]
    #[non_exhaustive]
    Size {
        /// The size asked for.
        cards: u64,
    },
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
}

// cargo-aoc, `unwrap` and a failing `main` all show errors with `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
