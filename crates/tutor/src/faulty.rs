//! Part 2 by the usual routes, with faults in the arithmetic.
//!
//! Right arithmetic gives one answer by every route. Faulty arithmetic gives a different one by
//! each, so all that we know of are tried, and the list can never be complete.

use itertools::iproduct;
use num_modular::{ModularCoreOps, ModularUnaryOps};
use slam_solver::{Line, Part, Technique};

const SIZE: u64 = Part::Two.cards();
const N: i64 = SIZE.cast_signed();
const TIMES: u64 = Part::Two.times();
const TARGET: i64 = Part::Two.target().cast_signed();

/// The answers of programs that square `a` before they use it to update `b`.
pub(crate) fn with_stale_multiplier(lines: &[Line]) -> Vec<i64> {
    let (remainder, inverse) = (i64::rem_euclid, Inverse::Euclid);
    Program { multiply_add: exact, remainder, inverse, stale: true }.answers(lines)
}

/// The answers of programs whose products do not fit their numbers.
pub(crate) fn with_overflow(lines: &[Line]) -> Vec<i64> {
    let products: [MultiplyAdd; 4] = [signed, unsigned, double, double_in_two_steps];
    let remainders: [Remainder; 2] = [i64::rem_euclid, i64::wrapping_rem];
    iproduct!(products, remainders, [Inverse::Euclid, Inverse::Fermat])
        .map(|(multiply_add, remainder, inverse)| Program {
            multiply_add,
            remainder,
            inverse,
            stale: false,
        })
        .flat_map(|program| program.answers(lines))
        .collect()
}

/// `a*x + b` in some type of number. The final remainder may still have to be taken.
type MultiplyAdd = fn(i64, i64, i64) -> i64;
/// A `%` that wraps negative numbers round, or one that leaves them negative.
type Remainder = fn(i64, i64) -> i64;
/// `a` and `b` of `a*x + b`, both between `-N` and `N`.
type Map = (i64, i64);

fn natural(x: i64) -> u64 {
    x.rem_euclid(N).cast_unsigned()
}

fn exact(a: i64, x: i64, b: i64) -> i64 {
    natural(a).mulm(natural(x), &SIZE).cast_signed() + b
}

fn signed(a: i64, x: i64, b: i64) -> i64 {
    a.wrapping_mul(x).wrapping_add(b)
}

fn unsigned(a: i64, x: i64, b: i64) -> i64 {
    (natural(a).wrapping_mul(natural(x)).wrapping_add(natural(b)) % SIZE).cast_signed()
}

#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "that is the fault"
)]
fn double(a: i64, x: i64, b: i64) -> i64 {
    ((a as f64 * x as f64 + b as f64) % N as f64) as i64
}

fn double_in_two_steps(a: i64, x: i64, b: i64) -> i64 {
    double(a, x, 0) + b
}

#[derive(Clone, Copy)]
enum Inverse {
    /// Needs no large products, so it is right in any arithmetic.
    Euclid,
    Fermat,
}

#[derive(Clone, Copy)]
struct Program {
    multiply_add: MultiplyAdd,
    remainder: Remainder,
    inverse: Inverse,
    stale: bool,
}

impl Program {
    fn answers(self, lines: &[Line]) -> Vec<i64> {
        let forward = lines.iter().fold((1, 0), |map, line| self.after(map, line, false));
        let backward = lines.iter().rev().fold((1, 0), |map, line| self.after(map, line, true));

        let mut answers = vec![];
        for (a, b) in self.repeats(forward) {
            answers.push(self.mul(self.wrap(TARGET - b), self.reciprocal(a)));
            answers.push(self.apply(self.invert((a, b)), TARGET));
        }
        for map in [backward, self.invert(forward)] {
            answers.extend(self.repeats(map).into_iter().map(|map| self.apply(map, TARGET)));
            answers.push(self.doublings(map, TIMES).fold(TARGET, |x, map| self.apply(map, x)));
        }
        answers.into_iter().flat_map(|answer| [answer, answer.rem_euclid(N)]).collect()
    }

    /// The map after doing, or undoing, one more line.
    fn after(self, (a, b): Map, line: &Line, undo: bool) -> Map {
        match line.technique {
            Technique::NewStack => (self.wrap(-a), self.wrap(-b - 1)),
            Technique::Cut(depth) if undo => (a, self.wrap(b + depth % N)),
            Technique::Cut(depth) => (a, self.wrap(b - depth % N)),
            Technique::Increment(step) => {
                let step = (step.get() % SIZE).cast_signed();
                self.then((a, b), (if undo { self.reciprocal(step) } else { step }, 0))
            }
        }
    }

    /// The repeated map by each route: three ways of doubling, and two of the geometric series.
    fn repeats(self, map: Map) -> Vec<Map> {
        let from_the_top = (0..=TIMES.ilog2()).rev().fold((1, 0), |total, bit| {
            let total = self.doubled(total);
            if TIMES >> bit & 1 == 1 { self.then(total, map) } else { total }
        });
        let mut maps = vec![
            from_the_top,
            self.doublings(map, TIMES).fold((1, 0), |total, next| self.then(total, next)),
            self.doublings(map, TIMES).fold((1, 0), |total, next| self.then(next, total)),
        ];
        // Where `a` is 1 the series fails in any arithmetic, which is a different mistake.
        let (a, b) = map;
        if natural(a) != 1 {
            let (power, divisor) = (self.power(a, TIMES), self.reciprocal(a - 1));
            maps.push((power, self.mul(self.mul(b, power - 1), divisor)));
            maps.push((power, self.mul(b, self.mul(power - 1, divisor))));
        }
        maps
    }

    /// Those of `map` done 1, 2, 4, ... times that add up to `times`.
    fn doublings(self, map: Map, times: u64) -> impl Iterator<Item = Map> {
        let all = itertools::iterate(map, move |&map| self.doubled(map));
        (0..=times.ilog2())
            .zip(all)
            .filter(move |(bit, _)| times >> bit & 1 == 1)
            .map(|(_, map)| map)
    }

    fn doubled(self, (a, b): Map) -> Map {
        let squared = self.mul(a, a);
        (squared, self.apply((if self.stale { squared } else { a }, b), b))
    }

    fn then(self, (a, b): Map, next: Map) -> Map {
        (self.mul(next.0, a), self.apply(next, b))
    }

    fn invert(self, (a, b): Map) -> Map {
        let a = self.reciprocal(a);
        (a, self.mul(a, -b))
    }

    fn reciprocal(self, x: i64) -> i64 {
        match self.inverse {
            Inverse::Euclid => natural(x).invm(&SIZE).unwrap_or(0).cast_signed(),
            Inverse::Fermat => self.power(x, SIZE - 2),
        }
    }

    fn power(self, x: i64, exponent: u64) -> i64 {
        self.doublings((x, 0), exponent).fold(1, |total, (next, _)| self.mul(total, next))
    }

    fn mul(self, a: i64, x: i64) -> i64 {
        self.apply((a, 0), x)
    }

    fn apply(self, (a, b): Map, x: i64) -> i64 {
        self.wrap((self.multiply_add)(a, x, b))
    }

    fn wrap(self, x: i64) -> i64 {
        (self.remainder)(x, N)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Otherwise a route would replay a bug of ours, rather than the user's.
    #[test]
    fn without_a_fault_every_route_is_right() {
        let lines: Vec<_> = slam_solver::generate(SIZE, 1).unwrap().take(100).collect();
        let right = Part::Two.answer(&lines).unwrap().cast_signed();
        for inverse in [Inverse::Euclid, Inverse::Fermat] {
            let program =
                Program { multiply_add: exact, remainder: i64::rem_euclid, inverse, stale: false };
            assert_eq!(program.answers(&lines), [right; 44]);
        }
    }
}
