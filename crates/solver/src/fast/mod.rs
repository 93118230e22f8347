//! The tuning: the same answers as the plain form in `puzzle.rs`, in less time.
//!
//! Nothing here is needed to understand the puzzle. [`batch`] saves remainders while the lines are
//! folded, and [`prime`] makes the rest cheap for the two deck sizes.

mod batch;
mod prime;

use self::prime::PrimeShuffle;
use crate::{Answers, Error, Line, Part};

type Small = PrimeShuffle<{ Part::One.cards() }>;
type Large = PrimeShuffle<{ Part::Two.cards() }>;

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

impl Part {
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
}

#[inline]
fn part1(shuffle: Small) -> u64 {
    shuffle.apply(Part::One.target())
}

#[inline]
fn part2(shuffle: Large) -> u64 {
    shuffle.undo(Part::Two.times(), Part::Two.target())
}
