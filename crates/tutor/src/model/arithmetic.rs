//! Arithmetic modulo the deck size, both exact and as it goes wrong in real programs.

use std::ops::Range;

use itertools::iproduct;
use num_integer::Integer;
use num_modular::{PreMulInv2by1, Reducer};

/// `a*x + b` as a program holds it, which may be negative or not quite reduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Map {
    pub(crate) a: i64,
    pub(crate) b: i64,
}

impl Map {
    pub(crate) const IDENTITY: Self = Self { a: 1, b: 0 };

    /// The map that sends everything to `x`. Folding lines on to it follows that one position.
    pub(crate) const fn constant(x: i64) -> Self {
        Self { a: 0, b: x }
    }
}

/// The type that a program multiplies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
    Exact,
    Signed64,
    Unsigned64,
    Double,
}

/// What `%` makes of a negative number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Remainder {
    NeverNegative,
    KeepsSign,
}

/// Whether `a*x + b` takes one remainder, or another straight after the product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reduce {
    Once,
    Twice,
}

/// One program's way of computing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arithmetic {
    pub(crate) size: i64,
    /// Takes remainders by multiplying. On older processors, dividing would be most of our time.
    divisor: PreMulInv2by1<u64>,
    pub(crate) numbers: Numbers,
    remainder: Remainder,
    pub(crate) reduce: Reduce,
}

impl Arithmetic {
    /// The decks that it takes. On these, sums never overflow.
    pub(crate) const SIZES: Range<u64> = 2..1 << 47;

    pub(crate) fn exact(size: u64) -> Self {
        Self {
            size: size.cast_signed(),
            divisor: PreMulInv2by1::<u64>::new(size),
            numbers: Numbers::Exact,
            remainder: Remainder::NeverNegative,
            reduce: Reduce::Once,
        }
    }

    /// Every faulty way on the same deck, leaving out those that cannot differ from another.
    pub(crate) fn faulty(self) -> impl Iterator<Item = Self> {
        iproduct!(
            [Numbers::Signed64, Numbers::Unsigned64, Numbers::Double],
            [Remainder::NeverNegative, Remainder::KeepsSign],
            [Reduce::Once, Reduce::Twice]
        )
        .filter(|way| {
            !matches!(
                way,
                (Numbers::Unsigned64, Remainder::KeepsSign, _)
                    | (
                        Numbers::Signed64 | Numbers::Unsigned64,
                        Remainder::NeverNegative,
                        Reduce::Twice
                    )
            )
        })
        .map(move |(numbers, remainder, reduce)| Self {
            numbers,
            remainder,
            reduce,
            ..self
        })
    }

    /// A sum of products, with one remainder at the very end.
    #[expect(clippy::cast_precision_loss, reason = "that is the fault")]
    #[expect(clippy::inline_always, reason = "each caller's loops then unroll")]
    #[inline(always)]
    pub(crate) fn sum(self, products: &[&[i64]]) -> i64 {
        let divisor = &self.divisor;
        let unsigned = |x: i64| self.natural(x).cast_unsigned();
        match self.numbers {
            Numbers::Exact => {
                let (mul, add) = (|x, y| divisor.mul(&x, &y), |x, y| divisor.add(&x, &y));
                // `Reducer::transform` gives the same, but takes a remainder that is not needed
                // here, which makes `check` half as slow again. The test below guards the shift.
                let total = evaluate(products, |x| unsigned(x) << divisor.shift(), mul, add);
                divisor.residue(total).cast_signed()
            }
            Numbers::Signed64 => {
                self.wrap(evaluate(products, |x| x, i64::wrapping_mul, i64::wrapping_add))
            }
            Numbers::Unsigned64 => {
                self.rem(evaluate(products, unsigned, u64::wrapping_mul, u64::wrapping_add))
            }
            Numbers::Double => {
                let total = evaluate(products, |x| x as f64, |x, y| x * y, |x, y| x + y);
                self.wrap(self.rem_of_double(total))
            }
        }
    }

    #[inline]
    pub(crate) fn mul(self, x: i64, y: i64) -> i64 {
        self.sum(&[&[x, y]])
    }

    #[inline]
    pub(crate) fn apply(self, Map { a, b }: Map, x: i64) -> i64 {
        match self.reduce {
            Reduce::Once => self.sum(&[&[a, x], &[b]]),
            Reduce::Twice => self.wrap(self.mul(a, x) + b),
        }
    }

    #[inline]
    pub(crate) fn then(self, first: Map, next: Map) -> Map {
        Map { a: self.mul(next.a, first.a), b: self.apply(next, first.b) }
    }

    /// The inverse of `map`, given the inverse of its `a`.
    pub(crate) fn invert_with(self, map: Map, a: i64) -> Map {
        Map { a, b: self.mul(a, -map.b) }
    }

    pub(crate) fn invert(self, map: Map) -> Map {
        self.invert_with(map, self.inverse(map.a))
    }

    /// By Euclid's algorithm, which needs no large products. It is 0 if there is none.
    pub(crate) fn inverse(self, x: i64) -> i64 {
        let euclid = self.natural(x).extended_gcd(&self.size);
        if euclid.gcd == 1 { self.natural(euclid.x) } else { 0 }
    }

    /// The program's own remainder.
    #[inline]
    pub(crate) fn wrap(self, x: i64) -> i64 {
        match self.remainder {
            Remainder::KeepsSign => self.signed_rem(x),
            Remainder::NeverNegative => self.natural(x),
        }
    }

    /// The true remainder.
    #[inline]
    pub(crate) fn natural(self, x: i64) -> i64 {
        let near = self.signed_rem(x);
        near + (self.size & (near >> 63))
    }

    /// `x % size`. Most numbers are within a deck of 0 already.
    #[inline]
    fn signed_rem(self, x: i64) -> i64 {
        let is_near = x.unsigned_abs() < self.size.cast_unsigned();
        if is_near { x } else { x.signum() * self.rem(x.unsigned_abs()) }
    }

    /// The same for a whole double. One too large to be cast is a multiple of 1024.
    #[expect(clippy::cast_possible_truncation, reason = "it is whole, and fits")]
    fn rem_of_double(self, x: f64) -> i64 {
        self.signed_rem(if x.abs() < 9e18 {
            x as i64
        } else {
            self.rem_of_double(x / 1024.0) * 1024
        })
    }

    #[inline]
    fn rem(self, x: u64) -> i64 {
        self.divisor.residue(self.divisor.transform(x)).cast_signed()
    }

    pub(crate) fn reduced(self, Map { a, b }: Map) -> Map {
        Map { a: self.natural(a), b: self.natural(b) }
    }
}

#[expect(clippy::inline_always, reason = "each caller's loops then unroll")]
#[inline(always)]
fn evaluate<T: Default>(
    products: &[&[i64]],
    convert: impl Fn(i64) -> T,
    multiply: impl Fn(T, T) -> T,
    add: impl Fn(T, T) -> T,
) -> T {
    let mut total = T::default();
    for factors in products {
        let mut product = convert(factors[0]);
        for &factor in &factors[1..] {
            product = multiply(product, convert(factor));
        }
        total = add(total, product);
    }
    total
}

#[cfg(test)]
mod tests {
    use num_modular::ModularCoreOps;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() })]

        #[test]
        #[expect(clippy::cast_precision_loss, clippy::float_cmp, reason = "remainders are exact")]
        fn remainders_are_those_of_division(size in 2..1_i64 << 47, x: i64, y: i64, shift in 0..64) {
            let (m, y) = (Arithmetic::exact(size.cast_unsigned()), y >> shift);
            prop_assert_eq!([m.signed_rem(y), m.natural(y)], [y % size, y.rem_euclid(size)]);
            let double = x as f64 * y as f64;
            prop_assert_eq!(m.rem_of_double(double) as f64, double % size as f64);
            let [a, b, n] = [m.natural(x), m.natural(y), size].map(i64::cast_unsigned);
            prop_assert_eq!(m.mul(x, y).cast_unsigned(), a.mulm(b, &n));
        }
    }
}
