//! Three wrong ways to divide on a deck, each with the routes that can have it.

use itertools::iproduct;
use num_integer::Integer;

use super::attempt::{Answers, Attempt};
use super::edit::WrongDivision;
use super::fold::{Convention, Direction, Fold, Kind, Move};
use super::power::{Order, repeat};
use super::{Arithmetic, Edit, Map};

/// A loop over the shuffles is replayed up to this count.
const LONGEST_LOOP: u64 = 1000;

/// What programs print whose only mistakes are in dividing.
pub(super) fn answers(attempt: Attempt, moves: &[Move]) -> Vec<Answers> {
    let (m, targets) = (attempt.exact(), attempt.targets());
    if attempt.has(Edit::Division(WrongDivision::Plain)) {
        let [right, below, above] = targets.map(|x| divided(m, moves, attempt.times(), x));
        return itertools::izip!(right, below, above).map(Answers::from).collect();
    }
    by_formula(attempt, moves).into_iter().map(|map| targets.map(|x| m.apply(map, x))).collect()
}

/// The cards at `position`, for programs that undo an increment of `N` by dividing by `N`.
fn divided(m: Arithmetic, moves: &[Move], times: u64, position: i64) -> Vec<i64> {
    let fold = Fold::new(m, Convention::Backward, &[Edit::Division(WrongDivision::Plain)]);
    let undo = |start| fold.over(moves, start);
    let follow = |y| undo(Map::constant(y)).b;
    let from_two_cards = Map { a: m.natural(follow(1) - follow(0)), b: follow(0) };
    let maps = [from_two_cards, undo(Map::IDENTITY)];
    let mut cards = maps.map(|map| m.apply(repeat(m, map, times), position)).to_vec();
    if times <= LONGEST_LOOP {
        cards.push((0..times).fold(position, |y, _| follow(y)));
        cards.push(divided_as_floats(m, moves, times, position));
    }
    cards
}

/// The whole part of the result, where `/` makes fractions.
#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "that is the fault"
)]
fn divided_as_floats(m: Arithmetic, moves: &[Move], times: u64, position: i64) -> i64 {
    let mut y = position as f64;
    for (_, next) in iproduct!(0..times, moves.iter().rev()) {
        y = match next.kind {
            Kind::Deal => y / next.does.a as f64,
            Kind::Stack => (m.size - 1) as f64 - y,
            Kind::Cut => (y + next.undoes.b as f64).rem_euclid(m.size as f64),
        };
    }
    y as i64
}

/// The last maps of programs that take a power of `n - 2` for an inverse on any deck, or that divide
/// by `a - 1` whatever it is, or both.
fn by_formula(attempt: Attempt, moves: &[Move]) -> Vec<Map> {
    let (m, times) = (attempt.exact(), attempt.times());
    let [by_zero, by_power] =
        [WrongDivision::ByZero, WrongDivision::NotPrime].map(|it| attempt.has(Edit::Division(it)));
    // Where there is no inverse, Euclid's algorithm still ends on some number.
    let by_euclid = |x| m.natural(m.natural(x).extended_gcd(&m.size).x);
    let inverse = |x| if by_power { Order::FromTheLowBit.inverse(m, x) } else { by_euclid(x) };
    let inverted = |map: Map| m.invert_with(map, inverse(map.a));

    let repeated = |map @ Map { a, b }: Map| {
        let doubled = repeat(m, map, times);
        let series = [(doubled.a - 1, a - 1), (1 - doubled.a, 1 - a)]
            .map(|(top, bottom)| Map { b: m.sum(&[&[b, top, inverse(bottom)]]), ..doubled });
        match m.natural(a) {
            _ if by_zero => series.to_vec(),
            1 => vec![doubled],
            _ => vec![doubled, series[0], series[1]],
        }
    };

    let fold = |convention, moves| Fold::new(m, convention, &[]).over(moves, Map::IDENTITY);
    let forward = fold(Convention::Forward, moves);
    if attempt.direction() == Direction::Does {
        return repeated(forward);
    }
    let backward = fold(Convention::Backward, &Move::with_inverses(moves, inverse));
    let inverted_last = repeated(forward).into_iter().map(inverted).collect();
    // The increments may be undone rightly, which leaves only the formula for many shuffles.
    let sound = m.invert(forward);
    [repeated(backward), repeated(inverted(forward)), inverted_last, repeated(sound)].concat()
}
