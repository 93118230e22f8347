//! The lessons by name, so that the compiler checks every mention of one.

use std::fmt;

/// One of the lessons. They compare in the order that they are taken, and display as their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LessonId {
    /// One technique, done to a deck.
    Techniques,
    /// Many techniques in turn.
    Shuffle,
    /// Following a card with no deck.
    OneCard,
    /// Tracing a position back through new stacks and cuts.
    Undo,
    /// Tracing it back through increments.
    UndoIncrement,
    /// A whole input as two numbers.
    OneMap,
    /// Many shuffles, by doubling.
    Repeat,
    /// Numbers as large as the puzzle's.
    FullSize,
    /// The formula that people copy.
    AnyInput,
}

impl LessonId {
    /// The lessons, in order.
    pub const ALL: [Self; 9] = [
        Self::Techniques,
        Self::Shuffle,
        Self::OneCard,
        Self::Undo,
        Self::UndoIncrement,
        Self::OneMap,
        Self::Repeat,
        Self::FullSize,
        Self::AnyInput,
    ];

    /// The lesson with this name, such as `one-card`. The names will not change.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|id| id.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Techniques => "techniques",
            Self::Shuffle => "shuffle",
            Self::OneCard => "one-card",
            Self::Undo => "undo",
            Self::UndoIncrement => "undo-increment",
            Self::OneMap => "one-map",
            Self::Repeat => "repeat",
            Self::FullSize => "full-size",
            Self::AnyInput => "any-input",
        }
    }
}

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
