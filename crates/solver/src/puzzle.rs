//! The puzzle's two questions. In their plain form, they are:
//!
//! ```
//! use slam_solver::{Card, Error, Position, Shuffle};
//!
//! /// Where does card 2019 go?
//! fn part1(text: &str) -> Result<Position, Error> {
//!     let once = Shuffle::parse(text, 10_007)?;
//!     once.position_of(Card(2019))
//! }
//!
//! /// Which card comes to position 2020?
//! fn part2(text: &str) -> Result<Card, Error> {
//!     let once = Shuffle::parse(text, 119_315_717_514_047)?;
//!     let all = once.repeat(101_741_582_076_661);
//!     all.card_at(Position(2020)) // runs `all.inverse()`
//! }
//!
//! // `solve` is the same, tuned.
//! for seed in 0..100 {
//!     let lines = slam_solver::generate(10_007, seed)?.take(100);
//!     let text: String = lines.map(|line| format!("{}\n", line.technique)).collect();
//!     let tuned = slam_solver::solve(&text)?;
//!     assert_eq!((part1(&text)?.0, part2(&text)?.0), (tuned.part1, tuned.part2));
//! }
//! # Ok::<(), Error>(())
//! ```
//!
//! Each of those calls is a few lines of `affine.rs`. The rest of the project takes the puzzle's
//! numbers from [`Part`].

use std::fmt;

use crate::{Card, Error, Position, Shuffle};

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

    /// The part that this one is not.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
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
