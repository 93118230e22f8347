//! What an attempt with some edits takes the question to be.

use super::edit::WrongDeck;
use super::fold::{Convention, Direction, Fold, Move};
use super::{Arithmetic, Edit, Map};
use crate::{Part, Question};

/// One program's answers for each of [`Attempt::targets`], as remainders of either sign.
pub(crate) type Answers = [i64; 3];

/// A part of the puzzle, as a program with these edits sees it.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub(crate) question: Question,
    pub(crate) edits: &'a [Edit],
}

impl Attempt<'_> {
    pub(crate) fn has(self, edit: Edit) -> bool {
        self.edits.contains(&edit)
    }

    pub(crate) fn exact(self) -> Arithmetic {
        let size = self.edits.iter().find_map(|edit| match edit {
            Edit::Deck(WrongDeck::OfPartOne) => Some(Part::One.cards()),
            Edit::Deck(_) => Some(self.question.times),
            _ => None,
        });
        Arithmetic::exact(size.unwrap_or(self.question.cards))
    }

    pub(crate) fn times(self) -> u64 {
        let times = self.edits.iter().find_map(|edit| match *edit {
            Edit::Count(_, count) => Some(count),
            Edit::Deck(WrongDeck::Exchanged) => Some(self.question.cards),
            _ => None,
        });
        times.unwrap_or(self.question.times)
    }

    /// The direction of the map that the target is put in.
    pub(crate) fn direction(self) -> Direction {
        let asks_for_a_position =
            (self.question.part == Part::One) != self.has(Edit::SwappedQuestion);
        if asks_for_a_position { Direction::Does } else { Direction::Undoes }
    }

    /// The right target, and its two neighbours.
    pub(crate) fn targets(self) -> [i64; 3] {
        [0, -1, 1].map(|step| self.question.target.cast_signed() + step)
    }

    /// The maps that this attempt may make of one shuffle, all as doing it.
    pub(crate) fn shuffles(self, moves: &[Move]) -> Vec<Map> {
        let m = self.exact();
        let misfolds = self.edits.iter().any(|edit| matches!(edit, Edit::Fold(_)));
        let conventions = Convention::ALL.into_iter().filter(|it| it.admits(self.edits));
        let shuffles = conventions.take(if misfolds { usize::MAX } else { 1 }).map(|convention| {
            let map = Fold::new(m, convention, self.edits).over(moves, Map::IDENTITY);
            if convention.direction() == Direction::Does { map } else { m.invert(map) }
        });
        shuffles.collect()
    }

    /// One `shuffle` in the direction of the question, and against it.
    pub(crate) fn with_and_against(self, shuffle: Map) -> (Map, Map) {
        let inverse = self.exact().invert(shuffle);
        if self.direction() == Direction::Does { (shuffle, inverse) } else { (inverse, shuffle) }
    }
}
