//! The numbers that a right program may print on the side, which are never blamed.

use std::collections::HashSet;

use super::Evidence;
use super::chain::pairs;
use super::finals::Stage;
use super::track::Puzzle;
use crate::model::Map;
use crate::model::fold::Direction;
use crate::model::power::{repeat, rows, used};

/// The puzzle's own numbers, and the counts that loops make of them.
pub(super) fn constants(puzzle: &Puzzle) -> HashSet<i64> {
    let (cards, times) = (puzzle.m.size, puzzle.part.times().cast_signed());
    let lines = i64::try_from(puzzle.moves.len()).unwrap_or(0);
    let mut numbers = vec![puzzle.target, lines, lines - 1, lines + 1, -1, 0, 1, 2];
    if times > 1 {
        numbers.extend([times - 1, times + 1]);
        for count in [times, cards - 2, cards - 1 - times] {
            let halved = (0..47).flat_map(|bit| [count >> bit, count >> bit & !1, 1 << bit]);
            numbers.extend(halved.chain((0..47).map(|bit| count % (1 << bit))));
        }
    }
    numbers.into_iter().map(|number| puzzle.m.natural(number)).collect()
}

/// The whole maps, the pieces of the series and of the last step, and the first few cards.
pub(super) fn by_products(puzzle: &Puzzle) -> HashSet<i64> {
    let (m, x) = (puzzle.m, puzzle.target);
    let mut numbers = vec![];
    for direction in [Direction::Does, Direction::Undoes] {
        let (once @ Map { a, b }, all) = (puzzle.once(direction), puzzle.all(direction));
        numbers.extend([a, b, m.mul(a, x)]);
        if puzzle.part.times() == 1 {
            continue;
        }
        let (twice, divisor) = (repeat(m, once, 2), m.inverse(a - 1));
        let (y, z, still) = (m.apply(once, x), m.apply(twice, x), m.mul(b, divisor));
        let series = puzzle.series(direction, all.a);
        let pieces = [
            [a - 1, divisor, all.a - 1, series, m.mul(all.a - 1, b), still],
            [all.a, all.b, m.mul(all.a, x), x - all.b, x + still, m.mul(all.a, x + still)],
            [y, z, x - y, y - z, m.inverse(x - y), a + b],
            [a, b, twice.a, twice.b, m.mul(a, b), m.mul(all.a, still)],
        ];
        numbers.extend(pieces.as_flattened().iter().flat_map(|&piece| [piece, -piece]));
        // A power function that prints also does so as it finds Fermat's inverse.
        for base in [a - 1, 1 - a, all.a, x - y] {
            let (count, mut total) = (puzzle.part.cards() - 2, 1);
            let squares = rows(base, 2 * count, |square| m.mul(square, square));
            for square in used(&squares, count) {
                total = m.mul(total, square);
                numbers.push(total);
            }
            numbers.extend(squares);
        }
        numbers.extend((1..=10).flat_map(|top| [m.apply(once, top), m.apply(all, top)]));
    }
    if puzzle.part.times() > 1 {
        numbers.extend(puzzle.moves.iter().map(|it| it.undoes.a));
    }
    numbers.into_iter().map(|number| m.natural(number)).collect()
}

impl Evidence<'_> {
    /// Whether the log also has the number one shuffle away, as in a search for a cycle.
    pub(super) fn is_on_a_walk(&self, value: i64) -> bool {
        let m = self.puzzle.m;
        self.has_beside(value, |direction| m.apply(self.puzzle.once(direction), value))
    }

    /// Whether the log also has the next card after all the shuffles, or the next power of `a`.
    pub(super) fn is_in_a_series(&self, value: i64) -> bool {
        let (m, step) = (self.puzzle.m, self.puzzle.all(Direction::Undoes).a);
        let step = |direction| if direction == Direction::Does { step } else { -step };
        self.has_beside(value, |direction| m.natural(value + step(direction)))
            || self.has_beside(value, |direction| m.mul(value, self.puzzle.once(direction).a))
    }

    /// Whether the log has the stage's map written another way: as `a*(x + b)` or `a*(x - b)`, for
    /// positions from 1, or with the bare series for its `b`.
    pub(super) fn has_respelt(&self, stage: Stage) -> bool {
        let (m, Map { a, b }) = (self.puzzle.m, stage.map);
        let inside = m.mul(b, m.inverse(a));
        let series = self.puzzle.series(stage.direction, a);
        let others = [inside, -inside, b + 1 - a, series].map(|it| m.natural(it));
        others.iter().any(|&b| self.is_telling(b) && !pairs(&self.log, [a, b], 1000).is_empty())
    }

    fn has_beside(&self, value: i64, neighbour: impl Fn(Direction) -> i64) -> bool {
        let is_there = |other| other != value && self.is_telling(other) && self.log.has(other);
        self.is_telling(value)
            && [Direction::Does, Direction::Undoes].map(neighbour).into_iter().any(is_there)
    }

    /// Whether `map` is some number of shuffles, in either direction: those all leave the same one
    /// position alone.
    pub(super) fn is_a_power(&self, map: Map) -> bool {
        let (m, Map { a, b }) = (self.puzzle.m, self.puzzle.once(Direction::Does));
        m.mul(map.b, a - 1) == m.mul(b, map.a - 1)
    }
}
