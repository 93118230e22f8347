//! Part 2 by the formula of most write-ups. It shares no arithmetic with the rest of the solver.

use num_modular::{ModularInteger, MontgomeryInt};

use crate::shuffle::check_increments;
use crate::{Error, Line, Part, Technique};

/// Answers part 2 as most write-ups do, for comparison with [`Part::answer`].
///
/// It undoes the techniques from last to first, which gives a map `a*x + b` from a position back
/// to its card. Doing that `k` times gives `a^k*x + b*(1 + a + ... + a^(k-1))`, and the geometric
/// series in brackets is `(a^k - 1) / (a - 1)`, or `k` when `a` is 1.
///
/// It divides by Fermat's little theorem, so the method is right only because the size is prime.
///
/// # Errors
///
/// If an increment is a multiple of the size of the deck.
pub fn part2_closed_form(lines: &[Line]) -> Result<u64, Error> {
    let (n, k) = (Part::Two.cards(), Part::Two.times());
    let one = MontgomeryInt::new(1, &n);
    let reciprocal = |x: MontgomeryInt<u64>| x.pow(&(n - 2));

    let (mut a, mut b) = (one, one.convert(0));
    for line in lines.iter().rev() {
        (a, b) = match line.technique {
            Technique::NewStack => (-a, -b - one),
            Technique::Cut(depth) => (a, b + depth.rem_euclid(n.cast_signed()).cast_unsigned()),
            Technique::Increment(step) => {
                let undo = reciprocal(one.convert(step.get()));
                (a * undo, b * undo)
            }
        };
    }
    if a.is_zero() {
        check_increments(lines.iter().copied(), n)?;
    }

    let power = a.pow(&k);
    let series = if a == one { one.convert(k) } else { (power - one) * reciprocal(a - one) };
    Ok((power * Part::Two.target() + b * series).residue())
}
