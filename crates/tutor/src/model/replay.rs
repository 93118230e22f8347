//! Takes an attempt through the stages, by every route that its [`Choices`] allow.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct, izip};

use super::attempt::{Answers, Attempt};
use super::choices::{Against, Choices, Helpers, Inverse};
use super::edit::WrongSeries;
use super::fold::{Convention, Direction, Fold, Move, read};
use super::power::{Order, repeat, repeat_every_way, rows, used};
use super::{Arithmetic, Edit, Map, division, series};

impl<'a> Attempt<'a> {
    /// What it may print, having read `moves` and made [`Attempt::shuffles`] of them.
    pub(crate) fn answers(self, moves: &[Move], shuffles: &[Map]) -> Vec<Answers> {
        if self.edits.iter().any(|edit| matches!(edit, Edit::Division(_))) {
            return division::answers(self, moves);
        }
        self.replays().iter().flat_map(|replay| replay.answers(moves, shuffles)).collect()
    }

    /// Every loop over the lines that it may have in this `convention`, each with what that loop
    /// makes of the right `moves`.
    pub(crate) fn loops(
        self,
        convention: Convention,
        moves: &[Move],
    ) -> impl Iterator<Item = (Fold<'a>, Vec<Move>)> {
        let mut loops = vec![];
        for replay in self.replays().iter().filter(|_| convention.admits(self.edits)) {
            let fold = Fold::new(replay.m, convention, self.edits);
            for (&spelling, helpers) in iproduct!(replay.choices.spellings, replay.helpers()) {
                loops.push((Fold { spelling, ..fold }, helpers));
            }
        }
        let moves = read(moves, self.edits);
        loops.into_iter().map(move |(fold, helpers)| (fold, helpers.with_own_inverses(&moves)))
    }

    /// One for each arithmetic that it may have.
    fn replays(self) -> Vec<Replay<'a>> {
        let choices = Choices::of(self);
        let replay = |m| Replay { attempt: self, m, choices };
        if !self.has(Edit::Overflow) {
            return vec![replay(self.exact())];
        }
        self.exact()
            .faulty()
            .filter(|m| choices.reductions.contains(&m.reduce))
            .map(replay)
            .collect()
    }
}

/// An attempt in one arithmetic, and the choices that are tried in that.
struct Replay<'a> {
    attempt: Attempt<'a>,
    m: Arithmetic,
    choices: Choices,
}

/// A way from the map of one shuffle to the map that the question needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    map: Map,
    times: u64,
    then: Then,
}

/// What becomes of the repeated map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Then {
    Apply,
    Invert,
}

impl Replay<'_> {
    fn answers(&self, moves: &[Move], shuffles: &[Map]) -> Vec<Answers> {
        let mut answers = vec![];
        for (plan, helpers) in self.plans(moves, shuffles) {
            // Whoever has an unusual power function repeats the map in the same way.
            let orders = match helpers.iter().exactly_one() {
                Ok(only) if only.order != Order::FromTheLowBit => &[only.order],
                _ => self.choices.orders,
            };
            let maps = self.by_doubling(plan, orders, &mut answers);
            for helpers in helpers {
                let mut maps = maps.clone();
                self.by_the_series(plan, helpers, &mut maps, &mut answers);
                self.ask(plan.then, maps, helpers, &mut answers);
            }
        }
        answers
    }

    fn is_exact(&self) -> bool {
        !self.attempt.has(Edit::Overflow)
    }

    fn wrong_series(&self) -> Option<WrongSeries> {
        self.attempt
            .edits
            .iter()
            .find_map(|edit| if let Edit::Series(it) = edit { Some(*it) } else { None })
    }

    fn library(&self) -> Helpers {
        let (order, inverse) = (Order::FromTheLowBit, Inverse::Euclid);
        Helpers { arithmetic: self.attempt.exact(), order, inverse }
    }

    fn helpers(&self) -> impl Iterator<Item = Helpers> + Clone {
        iproduct!(self.choices.orders, self.choices.inverses)
            .map(|(&order, &inverse)| Helpers { arithmetic: self.m, order, inverse })
            .chain([self.library()])
    }

    /// Every plan that the lines lead to, with the helpers of the programs that reach it.
    fn plans(&self, moves: &[Move], shuffles: &[Map]) -> BTreeMap<Plan, Vec<Helpers>> {
        let (attempt, asked) = (self.attempt, self.attempt.direction());
        let mut exact_lines = vec![];
        for (with, against) in shuffles.iter().map(|&it| attempt.with_and_against(it)) {
            exact_lines.push((asked, with));
            if self.choices.against != Against::Never {
                exact_lines.push((asked.other(), against));
            }
        }
        let by_euclid = self.folded(moves, self.library());
        let mut plans = BTreeMap::<_, Vec<_>>::new();
        for helpers in self.helpers() {
            let folded = match helpers.inverse {
                Inverse::Euclid => by_euclid.clone(),
                Inverse::Fermat => self.folded(moves, helpers),
            };
            let apply = |map| Plan { map, times: attempt.times(), then: Then::Apply };
            let mut reached = vec![];
            for &(direction, map) in folded.iter().chain(&exact_lines) {
                if direction == asked {
                    reached.push(apply(map));
                } else {
                    reached.extend(self.inverted(map, helpers).into_iter().map(apply));
                    reached.extend(self.plans_against(map));
                }
            }
            for plan in reached.into_iter().sorted().dedup() {
                plans.entry(plan).or_default().push(helpers);
            }
        }
        plans
    }

    /// The plans that repeat a `map` while it still runs against the question.
    fn plans_against(&self, map: Map) -> Vec<Plan> {
        let (times, period) = (self.attempt.times(), self.m.size.cast_unsigned() - 1);
        let invert = Plan { map, times, then: Then::Invert };
        let go_on = Plan { map, times: period - times % period, then: Then::Apply };
        // Cuts alone come back after `n` shuffles, and not after `n - 1`.
        let has_that_period = self.m.natural(map.a) != 1;
        match self.choices.against {
            Against::Never => vec![],
            Against::InvertOrGoOn if has_that_period => vec![invert, go_on],
            Against::Invert | Against::InvertOrGoOn => vec![invert],
        }
    }

    fn conventions(&self) -> impl Iterator<Item = Convention> + Clone {
        let Self { attempt, choices, .. } = *self;
        choices.conventions.iter().copied().filter(move |it| {
            it.admits(attempt.edits)
                && (choices.against != Against::Never || it.direction() == attempt.direction())
        })
    }

    /// The map of one shuffle in each convention and spelling.
    fn folded(&self, moves: &[Move], helpers: Helpers) -> Vec<(Direction, Map)> {
        if self.choices.conventions.is_empty() {
            return vec![];
        }
        let moves = helpers.with_own_inverses(moves);
        let fold = |convention, spelling| Fold {
            spelling,
            ..Fold::new(self.m, convention, self.attempt.edits)
        };
        let mut maps = vec![];
        for (convention, &spelling) in iproduct!(self.conventions(), self.choices.spellings) {
            maps.push((
                convention.direction(),
                fold(convention, spelling).over(&moves, Map::IDENTITY),
            ));
        }
        let outside = self.conventions().filter(|it| it.joins_outside());
        let along = outside.filter(|it| it.direction() == self.attempt.direction());
        for (convention, &spelling) in iproduct!(along, self.choices.followed) {
            let follow = |x| fold(convention, spelling).over(&moves, Map::constant(x)).b;
            maps.extend(self.fitted(follow, helpers).map(|map| (convention.direction(), map)));
        }
        maps
    }

    /// The maps of programs that only `follow` positions, and solve for `a` and `b`: from 0 and 1,
    /// or from the target followed twice. One shuffle needs no solving.
    fn fitted(&self, follow: impl Fn(i64) -> i64, helpers: Helpers) -> [Map; 2] {
        let (m, x) = (self.m, self.attempt.targets()[0]);
        let (zero, y) = (follow(0), follow(x));
        let a = m.mul(y - follow(y), helpers.inverse(x - y));
        let twice = Map { a, b: m.apply(Map { a: -a, b: y }, x) };
        let from_the_target = if self.attempt.times() == 1 { Map::constant(y) } else { twice };
        [Map { a: m.wrap(follow(1) - zero), b: zero }, from_the_target]
    }

    fn doubled(&self, map: Map) -> Map {
        let twice = self.m.then(map, map);
        let stale = self.attempt.has(Edit::StaleMultiplier);
        if stale {
            Map { b: self.m.apply(Map { b: map.b, ..twice }, map.b), ..twice }
        } else {
            twice
        }
    }

    /// The repeated maps that doubling gives. Adds the answers of programs that put the position
    /// through each row, and never join the rows.
    fn by_doubling(&self, plan: Plan, orders: &[Order], answers: &mut Vec<Answers>) -> Vec<Map> {
        if self.wrong_series().is_some() {
            return vec![];
        }
        let (m, double) = (self.m, |row| self.doubled(row));
        let rows = rows(plan.map, plan.times, double);
        let mut maps = repeat_every_way(m, &rows, plan.times, orders, double);
        if !self.is_exact() {
            maps.push(repeat(self.attempt.exact(), plan.map, plan.times));
            let through = |x| used(&rows, plan.times).fold(x, |x, row| m.apply(row, x));
            answers.extend((plan.then == Then::Apply).then(|| self.attempt.targets().map(through)));
        }
        maps
    }

    /// What it may take for the inverse of `map`.
    fn inverted(&self, map: Map, helpers: Helpers) -> Vec<Map> {
        let wrong = self.attempt.edits.iter().find_map(|edit| match edit {
            Edit::Inverse(inverse) => Some(inverse.invert(self.m, map)),
            _ => None,
        });
        wrong.unwrap_or_else(|| vec![self.m.invert_with(map, helpers.inverse(map.a))])
    }

    /// Adds the repeated maps that the closed form gives, and the answers of programs that write
    /// it all as one expression.
    fn by_the_series(
        &self,
        Plan { map: map @ Map { a, b }, times, then }: Plan,
        helpers: Helpers,
        maps: &mut Vec<Map>,
        answers: &mut Vec<Answers>,
    ) {
        let (m, exact, targets) = (self.m, self.attempt.exact(), self.attempt.targets());
        // Where `a` is 1 the series fails in any arithmetic, and a right one leaves one shuffle alone.
        if m.natural(a) == 1 || (times <= 1 && self.wrong_series().is_none()) {
            return;
        }
        if let Some(wrong) = self.wrong_series() {
            maps.extend(wrong.repeat(m, map, times));
            if wrong == WrongSeries::Division && then == Then::Apply {
                let [right, below, above] =
                    targets.map(|x| series::divided_as_floats(m, map, times, x));
                answers.extend(izip!(right, below, above).map(Answers::from));
            }
        }
        if self.is_exact() {
            return;
        }
        let power = helpers.power(a, times);
        let [of_less_one, of_one_less, of_wrapped] =
            [a - 1, 1 - a, m.natural(1 - a)].map(|bottom| helpers.inverse(bottom));
        maps.push(Map { a: power, b: exact.sum(&[&[b, power - 1, of_less_one]]) });
        for (top, inverse) in [
            (power - 1, of_less_one),
            (1 - power, of_one_less),
            (1 - power, of_wrapped),
            (m.natural(1 - power), of_wrapped),
        ] {
            let groupings: [&[i64]; 4] = [
                &[m.mul(b, top), inverse],
                &[b, m.mul(top, inverse)],
                &[m.mul(b, inverse), top],
                &[b, top, inverse],
            ];
            for offset in groupings {
                maps.push(Map { a: power, b: m.sum(&[offset]) });
                if then == Then::Apply {
                    answers.push(targets.map(|x| m.sum(&[&[power, x], offset])));
                }
            }
        }
        if then == Then::Apply {
            // Some measure from the one position that never moves.
            let still = m.mul(b, of_wrapped);
            answers.push(targets.map(|x| m.apply(Map { a: power, b: still }, x - still)));
        }
    }

    /// Adds the answers that the repeated `maps` give, with a last step that is faulty or exact.
    fn ask(&self, then: Then, mut maps: Vec<Map>, helpers: Helpers, answers: &mut Vec<Answers>) {
        let (ways, targets) = ([self.m, self.attempt.exact()], self.attempt.targets());
        maps.sort_unstable();
        maps.dedup();
        if self.is_exact() {
            let last =
                |map| if then == Then::Invert { self.inverted(map, helpers) } else { vec![map] };
            let maps = maps.into_iter().flat_map(last);
            return answers.extend(maps.map(|map| targets.map(|x| self.m.apply(map, x))));
        }
        for same_a in maps.chunk_by(|map, other| map.a == other.a) {
            let inverse = (then == Then::Invert).then(|| helpers.inverse(same_a[0].a));
            for (&map, m) in iproduct!(same_a, ways) {
                match inverse {
                    None => answers.push(targets.map(|x| m.apply(map, x))),
                    Some(inverse) => answers.extend([
                        targets.map(|x| m.apply(m.invert_with(map, inverse), x)),
                        targets.map(|x| m.mul(x - map.b, inverse)),
                        targets.map(|x| m.mul(m.natural(x - map.b), inverse)),
                    ]),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Part;

    /// Otherwise a route would replay a bug of ours, rather than the user's.
    #[test]
    fn without_a_fault_every_route_is_right() {
        let lines: Vec<_> = slam_solver::generate(10_007, 1).unwrap().take(100).collect();
        let attempt = Attempt { question: Part::Two.into(), edits: &[Edit::Overflow] };
        let moves = Move::all(&lines, attempt.exact()).unwrap();
        let replay = Replay { attempt, m: attempt.exact(), choices: Choices::of(attempt) };
        let answers = replay.answers(&moves, &attempt.shuffles(&moves));
        let right = Part::Two.answer(&lines).unwrap().cast_signed();
        assert_eq!(answers.iter().map(|answers| answers[0]).dedup().collect_vec(), [right]);
    }
}
