//! The puzzle's terms, as the types that every other crate speaks in.

use std::fmt;
use std::num::NonZeroU64;

/// One way of rearranging cards. It displays in the puzzle's syntax.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Technique {
    /// `deal into new stack`: reverse the cards.
    NewStack,
    /// `cut N`: move the top `N` cards to the bottom or, if `N` is negative, the bottom `-N` to the
    /// top.
    Cut(i64),
    /// `deal with increment N`: lay the cards out `N` places apart, wrapping round.
    Increment(NonZeroU64),
}

/// A technique, and where in the input it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Line {
    /// The line's number, counting from 1. Blank lines and comments count too.
    pub number: usize,
    /// What the line says to do.
    pub technique: Technique,
}

/// The number printed on a card. It stays with the card wherever that goes.
///
/// Taking a card for a [`Position`] is this puzzle's best-known mistake, so they are two types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub u64);

/// A place that a [`Card`] can be in, counting from 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub u64);

impl Line {
    /// A line that did not come from a text. Errors will refer to it by `number`.
    #[inline]
    #[must_use]
    pub const fn new(number: usize, technique: Technique) -> Self {
        Self { number, technique }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NewStack => f.pad("deal into new stack"),
            Self::Cut(depth) => f.pad(&format!("cut {depth}")),
            Self::Increment(step) => f.pad(&format!("deal with increment {step}")),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
