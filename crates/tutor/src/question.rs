//! What is asked of a shuffle.

use std::fmt;

use crate::blocks::counted;
use crate::{Card, Error, Line, Part, Position, Shuffle};

/// A part's question, with numbers that can be changed.
///
/// ```
/// use slam_tutor::{Part, Question};
///
/// let lines = slam_tutor::parse("cut 3\ndeal with increment 2\ndeal into new stack")?;
/// let mut question = Question::from(Part::Two);
/// (question.cards, question.times, question.target) = (11, 13, 5);
/// let steps = question.explain(&lines)?;
/// assert!(slam_tutor::text(&steps[4].blocks).ends_with(" is 4.\n"));
/// assert!(question.check(&lines, "4".parse()?)?.is_right());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// Which way it runs: part 1 asks for a position, and part 2 for a card.
    pub part: Part,
    /// The size of the deck.
    pub cards: u64,
    /// The number of shuffles.
    pub times: u64,
    /// The card of part 1, or the position of part 2.
    pub target: u64,
}

impl From<Part> for Question {
    fn from(part: Part) -> Self {
        Self { part, cards: part.cards(), times: part.times(), target: part.target() }
    }
}

/// Its three numbers, in words.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cards, times) = (counted(self.cards, "card"), counted(self.times, "shuffle"));
        write!(f, "{cards}, {times} and the target {}", self.target)
    }
}

impl Question {
    pub(crate) fn answer(self, lines: &[Line]) -> Result<u64, Error> {
        let all = Shuffle::new(lines, self.cards)?.repeat(self.times);
        Ok(match self.part {
            Part::One => all.position_of(Card(self.target))?.0,
            Part::Two => all.card_at(Position(self.target))?.0,
        })
    }

    pub(crate) fn is_the_puzzles(self) -> bool {
        self == self.part.into()
    }

    pub(crate) fn other_part(self) -> Self {
        self.part.other().into()
    }
}
