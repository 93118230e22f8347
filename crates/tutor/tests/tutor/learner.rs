//! Solutions as a learner writes them, from text, sharing no code with the project.
//! The tests assemble wrong ones from these pieces.

use num_bigint::BigInt;
use num_integer::Integer;

pub(crate) const SMALL: i64 = 10_007;
pub(crate) const LARGE: i64 = 119_315_717_514_047;
pub(crate) const TIMES: i64 = 101_741_582_076_661;

pub(crate) type Map = (i64, i64);

pub(crate) fn rule(line: &str) -> Map {
    match line.rsplit_once(' ').unwrap() {
        ("cut", number) => (1, -number.parse::<i64>().unwrap()),
        (_, "stack") => (-1, -1),
        (_, number) => (number.parse().unwrap(), 0),
    }
}

fn apply((a, b): Map, x: i64, n: i64) -> i64 {
    (BigInt::from(a) * x + b).mod_floor(&n.into()).try_into().unwrap()
}

fn join((a, b): Map, next: Map, n: i64) -> Map {
    (apply((next.0, 0), a, n), apply(next, b, n))
}

pub(crate) fn inverse(a: i64, n: i64) -> i64 {
    BigInt::from(a).modpow(&(n - 2).into(), &n.into()).try_into().unwrap()
}

fn repeated(rules: &[Map], n: i64, times: i64) -> Map {
    if times == 1 {
        return rules.iter().fold((1, 0), |map, &rule| join(map, rule, n));
    }
    let half = repeated(rules, n, times / 2);
    let even = join(half, half, n);
    if times % 2 == 0 { even } else { join(even, repeated(rules, n, 1), n) }
}

pub(crate) fn position(rules: &[Map], n: i64, times: i64, card: i64) -> i64 {
    apply(repeated(rules, n, times), card, n)
}

pub(crate) fn card(rules: &[Map], n: i64, times: i64, position: i64) -> i64 {
    let (a, b) = repeated(rules, n, times);
    apply((inverse(a, n), 0), position - b, n)
}

/// Part 2, with the two updates of the doubling loop in the wrong order.
pub(crate) fn stale(rules: &[Map]) -> i64 {
    let (mut a, mut b) = repeated(rules, LARGE, 1);
    let mut total = (1, 0);
    for bit in 0..47 {
        if TIMES >> bit & 1 == 1 {
            total = join(total, (a, b), LARGE);
        }
        a = apply((a, 0), a, LARGE);
        b = apply((a, b), b, LARGE);
    }
    card(&[total], LARGE, 1, 2020)
}

/// Part 2 by the closed form, with `mul` for every product.
pub(crate) fn closed_form(rules: &[Map], mul: impl Fn(i64, i64) -> i64) -> i64 {
    let power = |mut base: i64, mut exponent: i64| {
        let mut result = 1;
        while exponent > 0 {
            if exponent % 2 == 1 {
                result = mul(result, base);
            }
            base = mul(base, base);
            exponent /= 2;
        }
        result
    };
    let (a, b) = repeated(rules, LARGE, 1);
    let big_a = power(a, TIMES);
    let big_b = mul(mul(b, big_a - 1), power(a - 1, LARGE - 2));
    mul((2020 - big_b).rem_euclid(LARGE), power(big_a, LARGE - 2))
}

/// Part 2 by undoing the lines from last to first and then doubling, with `affine` for every
/// `(a*x + b) % size`, and an exact inverse.
pub(crate) fn doubling(rules: &[Map], affine: impl Fn(i64, i64, i64) -> i64) -> i64 {
    let (mut a, mut b) = (1, 0);
    for &rule in rules.iter().rev() {
        (a, b) = match rule {
            (-1, _) => (affine(1, 0, -a), affine(1, 0, -b - 1)),
            (1, shift) => (a, affine(1, 0, b - shift)),
            (step, _) => (affine(inverse(step, LARGE), a, 0), affine(inverse(step, LARGE), b, 0)),
        };
    }
    let mut x = 2020;
    for bit in 0..47 {
        if TIMES >> bit & 1 == 1 {
            x = affine(a, x, b);
        }
        (a, b) = (affine(a, a, 0), affine(a, b, b));
    }
    x
}
