//! Arithmetic modulo the deck size, both exact and as it goes wrong in real programs.

use itertools::iproduct;
use num_modular::{ModularCoreOps, ModularUnaryOps};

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

/// One program's way of computing. Sizes are below 2^47, so that sums never overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arithmetic {
    pub(crate) size: i64,
    pub(crate) numbers: Numbers,
    remainder: Remainder,
    pub(crate) reduce: Reduce,
}

impl Arithmetic {
    pub(crate) fn exact(size: u64) -> Self {
        let size = size.cast_signed();
        Self {
            size,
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
    #[expect(
        clippy::cast_precision_loss,
        clippy::cast_possible_truncation,
        reason = "that is the fault"
    )]
    #[inline]
    pub(crate) fn sum(self, products: &[&[i64]]) -> i64 {
        let size = self.size.cast_unsigned();
        let unsigned = |x: i64| self.natural(x).cast_unsigned();
        let total = match self.numbers {
            Numbers::Exact => {
                let total = evaluate(products, unsigned, |x, y| x.mulm(y, &size), |x, y| x + y);
                total.cast_signed()
            }
            Numbers::Signed64 => evaluate(products, |x| x, i64::wrapping_mul, i64::wrapping_add),
            Numbers::Unsigned64 => {
                let total = evaluate(products, unsigned, u64::wrapping_mul, u64::wrapping_add);
                (total % size).cast_signed()
            }
            Numbers::Double => {
                let total = evaluate(products, |x| x as f64, |x, y| x * y, |x, y| x + y);
                (total % size as f64) as i64
            }
        };
        self.wrap(total)
    }

    pub(crate) fn mul(self, x: i64, y: i64) -> i64 {
        self.sum(&[&[x, y]])
    }

    pub(crate) fn apply(self, Map { a, b }: Map, x: i64) -> i64 {
        match self.reduce {
            Reduce::Once => self.sum(&[&[a, x], &[b]]),
            Reduce::Twice => self.wrap(self.mul(a, x) + b),
        }
    }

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
        self.natural(x).cast_unsigned().invm(&self.size.cast_unsigned()).unwrap_or(0).cast_signed()
    }

    /// The program's own remainder.
    pub(crate) fn wrap(self, x: i64) -> i64 {
        match self.remainder {
            Remainder::KeepsSign => x % self.size,
            Remainder::NeverNegative => self.natural(x),
        }
    }

    /// The true remainder. Most numbers are within a deck of it, and skip the division.
    pub(crate) fn natural(self, x: i64) -> i64 {
        let near = if (-self.size..self.size).contains(&x) { x } else { x % self.size };
        near + (self.size & (near >> 63))
    }

    pub(crate) fn reduced(self, Map { a, b }: Map) -> Map {
        Map { a: self.natural(a), b: self.natural(b) }
    }
}

#[inline]
fn evaluate<T: Default>(
    products: &[&[i64]],
    convert: impl Fn(i64) -> T,
    multiply: impl Fn(T, T) -> T,
    add: impl Fn(T, T) -> T,
) -> T {
    let product = |factors: &&[i64]| factors.iter().copied().map(&convert).reduce(&multiply);
    products.iter().filter_map(product).fold(T::default(), add)
}
