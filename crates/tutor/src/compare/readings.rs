//! What the numbers of a row may stand for.

use super::rows::Row;
use crate::Question;
use crate::model::fold::Convention::{self, Backward, Forward, OffsetAndIncrement};
use crate::model::{Arithmetic, Map};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowReading {
    /// The first five numbers are the top cards.
    TopCards,
    /// The last two are `a` and then `b`.
    AThenB(Convention),
    /// The last two are `b` and then `a`.
    BThenA(Convention),
    /// The last one is the target's position.
    Position(Convention),
}

impl RowReading {
    /// Of two that find the same, the earlier is reported, since it vouches for more numbers.
    pub(super) const ALL: [Self; 9] = [
        Self::TopCards,
        Self::AThenB(Forward),
        Self::BThenA(Forward),
        Self::AThenB(Backward),
        Self::BThenA(Backward),
        Self::AThenB(OffsetAndIncrement),
        Self::BThenA(OffsetAndIncrement),
        Self::Position(Forward),
        Self::Position(Backward),
    ];

    pub(super) fn convention(self) -> Convention {
        match self {
            // A deck is its top card, and the step from each card to the next.
            Self::TopCards => OffsetAndIncrement,
            Self::AThenB(it) | Self::BThenA(it) | Self::Position(it) => it,
        }
    }

    /// What a program holds before its first step. A position is a map whose `a` is 0.
    pub(super) fn start(self, question: Question) -> Map {
        let target = Map::constant(question.target.cast_signed());
        if matches!(self, Self::Position(_)) { target } else { Map::IDENTITY }
    }

    /// What the `row` holds, if it can be read in this way.
    #[inline]
    pub(super) fn read(self, row: &Row, m: Arithmetic) -> Option<Map> {
        let [last_but_one, last] = row.last_two;
        let map = match self {
            Self::Position(_) => return Some(Map::constant(last?)),
            Self::AThenB(_) => Map { a: last_but_one?, b: last? },
            Self::BThenA(_) => Map { a: last?, b: last_but_one? },
            Self::TopCards => {
                let [top, second, ..] = row.first_five;
                let deck = Map { a: m.natural(second? - top?), b: top? };
                for (position, card) in (0..).zip(row.first_five) {
                    if m.natural(card?) != m.apply(deck, position) {
                        return None;
                    }
                }
                deck
            }
        };
        (map.a != 0).then_some(map)
    }

    /// The numbers of a row that holds `map`, each with its name, in the order that they are printed.
    pub(super) fn write(self, map: Map, m: Arithmetic) -> Vec<(&'static str, i64)> {
        match self {
            Self::TopCards => {
                let cards = (0..).map(|position| m.apply(map, position));
                ["top card", "2nd", "3rd", "4th", "5th"].into_iter().zip(cards).collect()
            }
            Self::AThenB(_) => vec![("a", map.a), ("b", map.b)],
            Self::BThenA(_) => vec![("b", map.b), ("a", map.a)],
            Self::Position(_) => vec![("position", map.b)],
        }
    }

    /// Which numbers it takes, and as what.
    pub(super) fn describe(self, target: u64) -> String {
        let names = match self {
            Self::TopCards => return "the first five numbers were read as the top cards".into(),
            Self::Position(Forward) => {
                return format!("the last number was read as the position of card {target}");
            }
            Self::Position(_) => {
                return format!("the last number was read as position {target}, traced back");
            }
            Self::AThenB(_) => "`a` and `b`",
            Self::BThenA(_) => "`b` and `a`",
        };
        let meaning = match self.convention() {
            Forward => "card `x` is now at position `a*x + b`",
            Backward => "`a*y + b` undoes the lines so far, from the last up",
            _ => "`a` is the increment and `b` is the offset, or top card",
        };
        format!("the last two numbers were read as {names}, where {meaning}")
    }
}
