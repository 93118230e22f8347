//! An attempt with some edits, run to its answers in exact arithmetic.

use itertools::Itertools;

use super::edit::{WrongDeck, WrongSeries};
use super::fold::{Convention, Direction, Fold, Move};
use super::power::{Order, doubled_with_stale_multiplier, repeat, repeat_every_way, rows};
use super::{Arithmetic, Edit, Map, series};
use crate::{Part, Question};

/// One program's answers for each of [`Attempt::targets`], as remainders of either sign.
pub(crate) type Answers = [i64; 3];

/// A part of the puzzle, as a program with these edits sees it.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub(crate) question: Question,
    /// In their own order.
    pub(crate) edits: &'a [Edit],
}

/// A way from the map of one shuffle to the map that the question needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Plan {
    pub(crate) map: Map,
    pub(crate) times: u64,
    pub(crate) then: Then,
}

/// What becomes of the repeated map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Then {
    Apply,
    Invert,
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

    /// The plans for a map that runs against the question: invert it afterwards or, as the deck is
    /// prime, go on by `n - 1 - k` shuffles.
    pub(crate) fn plans_against(self, map: Map) -> impl Iterator<Item = Plan> {
        let (m, times) = (self.exact(), self.times());
        let period = m.size.cast_unsigned() - 1;
        let go_on = Plan { map, times: period - times % period, then: Then::Apply };
        let invert = Plan { map, times, then: Then::Invert };
        [invert].into_iter().chain((m.natural(map.a) != 1).then_some(go_on))
    }

    /// What this attempt may print, having made `shuffle` of the lines.
    pub(crate) fn answers(self, shuffle: Map) -> Vec<Answers> {
        let (m, targets) = (self.exact(), self.targets());
        let mut answers = vec![];
        for plan in self.plans(shuffle) {
            for map in self.repeated(plan) {
                let maps = if plan.then == Then::Invert { self.inverted(map) } else { vec![map] };
                answers.extend(maps.into_iter().map(|map| targets.map(|x| m.apply(map, x))));
            }
            let divides = self.has(Edit::Series(WrongSeries::Division)) && plan.map.a != 1;
            if divides && plan.then == Then::Apply {
                let [right, below, above] =
                    targets.map(|x| series::divided_as_floats(m, plan.map, plan.times, x));
                answers.extend(itertools::izip!(right, below, above).map(Answers::from));
            }
        }
        answers
    }

    /// With a right power and a right inverse, all plans agree, and one is enough.
    fn plans(self, shuffle: Map) -> Vec<Plan> {
        let (with, against) = self.with_and_against(shuffle);
        let apply = |map| Plan { map, times: self.times(), then: Then::Apply };
        if self.edits.iter().any(|edit| matches!(edit, Edit::Inverse(_))) {
            let before = self.inverted(against).into_iter().map(apply);
            before.chain(self.plans_against(against).take(1)).collect()
        } else if self.edits.iter().any(|it| matches!(it, Edit::Series(_) | Edit::StaleMultiplier))
        {
            self.plans_against(against).chain([apply(with)]).collect()
        } else {
            vec![apply(with)]
        }
    }

    /// What this attempt may make of a plan's repetition.
    pub(crate) fn repeated(self, Plan { map, times, .. }: Plan) -> Vec<Map> {
        let m = self.exact();
        let wrong = self.edits.iter().find_map(|edit| match edit {
            Edit::Series(series) => Some(series.repeat(m, map, times)),
            Edit::StaleMultiplier => {
                let double = |row| doubled_with_stale_multiplier(m, row);
                Some(repeat_every_way(m, &rows(map, times, double), times, &Order::ALL, double))
            }
            _ => None,
        });
        wrong.unwrap_or_else(|| vec![repeat(m, map, times)]).into_iter().dedup().collect()
    }

    /// What this attempt may take for the inverse of `map`.
    pub(crate) fn inverted(self, map: Map) -> Vec<Map> {
        let wrong = self.edits.iter().find_map(|edit| match edit {
            Edit::Inverse(inverse) => Some(inverse.invert(self.exact(), map)),
            _ => None,
        });
        wrong.unwrap_or_else(|| vec![self.exact().invert(map)])
    }
}
