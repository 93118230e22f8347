//! The puzzle's two questions. Its numbers are defined here and nowhere else.

use std::fmt;

use crate::prime::Prime;
use crate::{Card, Error, Line, Position, Shuffle, batch};

type Small = Prime<{ Part::One.cards() }>;
type Large = Prime<{ Part::Two.cards() }>;

/// Answers both parts, in one pass over `text` and in constant memory.
///
/// # Errors
///
/// If the text is not a shuffle, or an increment is a multiple of either deck's size.
pub fn solve(text: &str) -> Result<Answers, Error> {
    let lines = || slam_parser::lines(text);
    let mut small = Small::identity(Part::One.cards());
    let mut large = Large::identity(Part::Two.cards());
    batch::fold(lines(), |batch| {
        (small, large) = (small.then_batch(batch), large.then_batch(batch));
    })?;
    Ok(Answers {
        part1: part1(small.checked(lines().flatten())?),
        part2: part2(large.checked(lines().flatten())?),
    })
}

#[inline]
fn part1(shuffle: Small) -> u64 {
    shuffle.apply(Part::One.target())
}

#[inline]
fn part2(shuffle: Large) -> u64 {
    shuffle.undo(Part::Two.times(), Part::Two.target())
}

/// The answers to both parts of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answers {
    /// The answer to [`Part::One`], a position.
    pub part1: u64,
    /// The answer to [`Part::Two`], a card.
    pub part2: u64,
}

/// One of the puzzle's questions. It displays as `1` or `2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// At which *position* is a given card, after one shuffle of a small deck?
    One,
    /// Which *card* is at a given position, after very many shuffles of a huge deck?
    Two,
}

impl Part {
    /// The size of this part's deck, a prime.
    #[must_use]
    pub const fn cards(self) -> u64 {
        match self {
            Self::One => 10_007,
            Self::Two => 119_315_717_514_047,
        }
    }

    /// How many times this part shuffles.
    #[must_use]
    pub const fn times(self) -> u64 {
        match self {
            Self::One => 1,
            Self::Two => 101_741_582_076_661,
        }
    }

    /// The card that part 1 asks about, or the position that part 2 asks about.
    #[must_use]
    pub const fn target(self) -> u64 {
        match self {
            Self::One => 2019,
            Self::Two => 2020,
        }
    }

    /// Answers this part alone, with the same tuned code as [`solve`].
    ///
    /// # Errors
    ///
    /// If an increment is a multiple of the size of this part's deck.
    pub fn answer(self, lines: &[Line]) -> Result<u64, Error> {
        match self {
            Self::One => Small::new(lines).map(part1),
            Self::Two => Large::new(lines).map(part2),
        }
    }

    /// Puts this part's question to any shuffle as it stands, without repeating it.
    ///
    /// ```
    /// use slam_solver::{Part, Shuffle};
    ///
    /// let shuffle = Shuffle::parse("cut 3", 5000)?;
    /// assert_eq!(Part::One.ask(shuffle)?, 2016); // the position of card 2019
    /// assert_eq!(Part::Two.ask(shuffle)?, 2023); // the card at position 2020
    /// # Ok::<(), slam_solver::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the deck is too small to hold [`Part::target`].
    pub fn ask(self, shuffle: Shuffle) -> Result<u64, Error> {
        Ok(match self {
            Self::One => shuffle.position_of(Card(self.target()))?.0,
            Self::Two => shuffle.card_at(Position(self.target()))?.0,
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::One => "1",
            Self::Two => "2",
        })
    }
}
