//! The maths again, in big integers and by another route than the solver's.

use num_bigint::BigInt;
use num_integer::Integer;
use slam_solver::{Line, Technique};

/// Where `times` shuffles take the card at `x`.
pub(crate) fn position(lines: &[Line], cards: u64, times: u64, x: u64) -> u64 {
    let n = BigInt::from(cards);
    let once = |x: u64| {
        lines.iter().fold(BigInt::from(x), |x, line| match line.technique {
            Technique::NewStack => -x - 1,
            Technique::Cut(depth) => x - depth,
            Technique::Increment(step) => x * step.get(),
        })
    };
    let b = once(0);
    // Adding `2*n` keeps `a` above 1. A power modulo `n*(a - 1)` then divides exactly on any deck.
    let a: BigInt = (once(1) - &b).mod_floor(&n) + 2 * &n;
    let power = a.modpow(&times.into(), &(&n * (&a - 1)));
    let series: BigInt = (&power - 1) / (&a - 1);
    (power * x + b * series).mod_floor(&n).try_into().unwrap()
}
