//! Part 2 by the routes that people take, in numbers too narrow for its products.
//!
//! Exact arithmetic gives one answer by every route. Faulty arithmetic gives a different one by
//! each, so all that we know of are tried, and the list can never be complete.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::arithmetic::Reduce;
use super::attempt::{Answers, Attempt, Plan, Then};
use super::fold::{Convention, Fold, Move, Spelling};
use super::power::{Order, repeat, repeat_every_way, rows, used};
use super::{Arithmetic, Edit, Map};
use crate::Part;

/// What the attempt prints by each route, in each faulty arithmetic.
pub(crate) fn answers(attempt: Attempt, moves: &[Move]) -> Vec<Answers> {
    let choices = match attempt.edits {
        [Edit::Overflow] | [Edit::SwappedQuestion, Edit::Overflow] => &EVERY,
        [Edit::Count(_, 1), Edit::Overflow] => &Choices { plans_against: 1, ..EVERY },
        _ => &COMMONEST,
    };
    let ways = attempt.exact().faulty().filter(|m| choices.reductions.contains(&m.reduce));
    ways.flat_map(|m| Routes { attempt, m, choices }.answers(moves)).collect()
}

/// What each route and each faulty arithmetic make of repeating `map`, a right one.
pub(crate) fn repeated(part: Part, map: Map) -> Vec<Map> {
    let attempt = Attempt { question: part.into(), edits: &[] };
    let exact = attempt.exact();
    let mut maps = vec![];
    for (m, a, b) in iproduct!(exact.faulty().collect_vec(), [0, exact.size], [0, exact.size]) {
        let (routes, map) =
            (Routes { attempt, m, choices: &EVERY }, Map { a: map.a - a, b: map.b - b });
        let plan = Plan { map, times: part.times(), then: Then::Invert };
        for plan in attempt.plans_against(exact.invert(map)).skip(1).chain([plan]) {
            let double = |row| m.then(row, row);
            let rows = rows(plan.map, plan.times, double);
            maps.extend(repeat_every_way(m, &rows, plan.times, &Order::ALL, double));
            for helpers in routes.helpers() {
                routes.by_the_series(plan, helpers, &mut maps, &mut vec![]);
            }
        }
    }
    maps
}

/// How a program raises one number to a power, and inverts one.
#[derive(Clone, Copy, PartialEq)]
struct Helpers {
    /// Exact if they come from a library.
    arithmetic: Arithmetic,
    order: Order,
    inverse: Inverse,
}

#[derive(Clone, Copy, PartialEq)]
enum Inverse {
    Euclid,
    Fermat,
}

impl Helpers {
    fn power(self, base: i64, exponent: u64) -> i64 {
        self.order.power(self.arithmetic, base, exponent)
    }

    fn inverse(self, x: i64) -> i64 {
        match self.inverse {
            Inverse::Euclid => self.arithmetic.inverse(x),
            Inverse::Fermat => self.order.inverse(self.arithmetic, x),
        }
    }
}

/// The choices that are tried in one arithmetic.
struct Routes<'a> {
    attempt: Attempt<'a>,
    m: Arithmetic,
    choices: &'a Choices,
}

struct Choices {
    reductions: &'static [Reduce],
    conventions: &'static [Convention],
    spellings: &'static [Spelling],
    /// The spellings in which single positions are followed.
    followed: &'static [Spelling],
    orders: &'static [Order],
    inverses: &'static [Inverse],
    /// How many of [`Attempt::plans_against`].
    plans_against: usize,
}

const EVERY: Choices = Choices {
    reductions: &[Reduce::Once, Reduce::Twice],
    conventions: &Convention::ALL,
    spellings: &Spelling::ALL,
    followed: &[Spelling::Reduced, Spelling::FromTheSize, Spelling::PlusTheSize],
    orders: &Order::ALL,
    inverses: &[Inverse::Euclid, Inverse::Fermat],
    plans_against: 2,
};

/// Beside another mistake in the working, there is time only for these.
const COMMONEST: Choices = Choices {
    reductions: &[Reduce::Once],
    conventions: &[Convention::Forward, Convention::Backward, Convention::OffsetAndIncrement],
    spellings: &[Spelling::Reduced],
    followed: &[],
    orders: &[Order::FromTheLowBit],
    inverses: &[Inverse::Euclid],
    plans_against: 1,
};

impl Routes<'_> {
    fn answers(&self, moves: &[Move]) -> Vec<Answers> {
        let (m, exact, targets) = (self.m, self.attempt.exact(), self.attempt.targets());
        let mut answers = vec![];
        for (plan, helpers) in self.plans(moves) {
            let double = |row| m.then(row, row);
            let rows = rows(plan.map, plan.times, double);
            if plan.then == Then::Apply {
                // Some put the position through each row, and never join the rows.
                let through = |x| used(&rows, plan.times).fold(x, |x, row| m.apply(row, x));
                answers.push(targets.map(through));
            }
            // Whoever has an unusual power function repeats the map in the same way.
            let orders = match &helpers[..] {
                [only] if only.order != Order::FromTheLowBit => &[only.order],
                _ => self.choices.orders,
            };
            let mut maps = repeat_every_way(m, &rows, plan.times, orders, double);
            maps.push(repeat(exact, plan.map, plan.times));
            for helpers in helpers {
                let mut maps = maps.clone();
                self.by_the_series(plan, helpers, &mut maps, &mut answers);
                self.ask(plan.then, maps, helpers, &mut answers);
            }
        }
        answers
    }

    fn library(&self) -> Helpers {
        let (order, inverse) = (Order::FromTheLowBit, Inverse::Euclid);
        Helpers { arithmetic: self.attempt.exact(), order, inverse }
    }

    fn helpers(&self) -> impl Iterator<Item = Helpers> {
        iproduct!(self.choices.orders, self.choices.inverses)
            .map(|(&order, &inverse)| Helpers { arithmetic: self.m, order, inverse })
            .chain([self.library()])
    }

    /// Every plan that the lines lead to, with the helpers of the programs that reach it.
    fn plans(&self, moves: &[Move]) -> BTreeMap<Plan, Vec<Helpers>> {
        let (attempt, m) = (self.attempt, self.m);
        let mut by_euclid = self.folded(moves, self.library());
        let exact_lines = self.conventions().map(|convention| {
            let fold = Fold::new(attempt.exact(), convention, attempt.edits);
            (convention, fold.over(moves, Map::IDENTITY))
        });
        let exact_lines = exact_lines.collect_vec();
        by_euclid.extend(&exact_lines);
        let mut plans = BTreeMap::<_, Vec<_>>::new();
        for helpers in self.helpers() {
            let folded = match helpers.inverse {
                Inverse::Euclid => by_euclid.clone(),
                Inverse::Fermat => [self.folded(moves, helpers), exact_lines.clone()].concat(),
            };
            let apply = |map| Plan { map, times: attempt.times(), then: Then::Apply };
            let mut reached = vec![];
            for (convention, map) in folded {
                if convention.direction() == attempt.direction() {
                    reached.push(apply(map));
                } else {
                    reached.push(apply(m.invert_with(map, helpers.inverse(map.a))));
                    reached.extend(attempt.plans_against(map).take(self.choices.plans_against));
                }
            }
            for plan in reached.into_iter().sorted().dedup() {
                plans.entry(plan).or_default().push(helpers);
            }
        }
        plans
    }

    /// Whoever swaps the question only goes forward, and inverts nothing.
    fn conventions(&self) -> impl Iterator<Item = Convention> + Clone {
        let Self { attempt, choices, .. } = *self;
        choices.conventions.iter().copied().filter(move |it| {
            let needless =
                it.direction() != attempt.direction() && attempt.has(Edit::SwappedQuestion);
            it.admits(attempt.edits) && !needless
        })
    }

    /// The map of one shuffle in each convention and spelling.
    fn folded(&self, moves: &[Move], helpers: Helpers) -> Vec<(Convention, Map)> {
        let moves = Move::with_inverses(moves, |step| helpers.inverse(step));
        let fold = |convention, spelling| Fold {
            spelling,
            ..Fold::new(self.m, convention, self.attempt.edits)
        };
        let mut maps = vec![];
        for (convention, &spelling) in iproduct!(self.conventions(), self.choices.spellings) {
            maps.push((convention, fold(convention, spelling).over(&moves, Map::IDENTITY)));
        }
        let outside = self.conventions().filter(|it| it.joins_outside());
        let along = outside.filter(|it| it.direction() == self.attempt.direction());
        for (convention, &spelling) in iproduct!(along, self.choices.followed) {
            let follow = |x| fold(convention, spelling).over(&moves, Map::constant(x)).b;
            maps.extend(self.fitted(follow, helpers).map(|map| (convention, map)));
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

    /// Adds the repeated maps that the closed form gives, and the answers of programs that write
    /// it all as one expression.
    fn by_the_series(
        &self,
        Plan { map: Map { a, b }, times, then }: Plan,
        helpers: Helpers,
        maps: &mut Vec<Map>,
        answers: &mut Vec<Answers>,
    ) {
        let (m, exact, targets) = (self.m, self.attempt.exact(), self.attempt.targets());
        // Where `a` is 1 the series fails in any arithmetic, and one shuffle has no need of it.
        if m.natural(a) == 1 || times <= 1 {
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

    /// Otherwise a route would replay a bug of ours, rather than the user's.
    #[test]
    fn without_a_fault_every_route_is_right() {
        let lines: Vec<_> = slam_solver::generate(10_007, 1).unwrap().take(100).collect();
        let attempt = Attempt { question: Part::Two.into(), edits: &[] };
        let moves = Move::all(&lines, attempt.exact()).unwrap();
        let answers = Routes { attempt, m: attempt.exact(), choices: &EVERY }.answers(&moves);
        let right = Part::Two.answer(&lines).unwrap().cast_signed();
        assert_eq!(answers.iter().map(|answers| answers[0]).dedup().collect_vec(), [right]);
    }
}
