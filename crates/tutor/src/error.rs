//! What the tutor refuses to do.

use std::fmt;

use crate::{Line, braid, trace};

/// The most techniques that are replayed or traced: a hundred times a real input.
const MAX_TECHNIQUES: usize = 10_000;

/// Why the tutor refused. `Display` and `Debug` both give one sentence.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The solver refused the shuffle or the card.
    #[error(transparent)]
    Solver(#[from] slam_solver::Error),
    /// The simulator refused the shuffle.
    #[error(transparent)]
    Deck(#[from] slam_deck::Error),
    /// The shuffle is too long to check or trace.
    #[error(
        "check and trace take up to {MAX_TECHNIQUES} techniques, and this input has {techniques}"
    )]
    #[non_exhaustive]
    TooLong {
        /// The length of the shuffle.
        techniques: usize,
    },
    /// The deck or the shuffle is too big for a picture.
    #[error(
        "a picture fits up to {} cards and {} techniques, not {cards} and {techniques}",
        trace::MAX_SHOWN,
        braid::MAX_ROWS
    )]
    #[non_exhaustive]
    TooBigToDraw {
        /// The size of the deck.
        cards: u64,
        /// The length of the shuffle.
        techniques: usize,
    },
}

// `unwrap` and a failing `main` show errors with `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(crate) fn check_length(lines: &[Line]) -> Result<(), Error> {
    if lines.len() > MAX_TECHNIQUES {
        return Err(Error::TooLong { techniques: lines.len() });
    }
    Ok(())
}
