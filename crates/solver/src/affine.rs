//! The maths: maps of the form `x -> a*x + b (mod n)`, known as affine maps.

use num_modular::{ModularInteger, ReducedInt, Reducer};
use slam_parser::Technique;

/// A number modulo `n`, the size of the deck: `+`, `-` and `*` wrap round and never overflow.
/// `R` is only the method by which num-modular takes remainders.
pub(crate) type Mod<R> = ReducedInt<u64, R>;

/// The map that sends the card at position `x` to position `a*x + b`.
#[derive(Clone, Copy)]
pub(crate) struct Affine<R: Reducer<u64>> {
    pub(crate) a: Mod<R>,
    pub(crate) b: Mod<R>,
}

impl<R: Reducer<u64> + Copy> Affine<R> {
    /// The map that moves nothing: `1*x + 0`. `cards` is at least 1.
    #[inline]
    pub(crate) fn identity(cards: u64) -> Self {
        let one = Mod::new(1, &cards);
        Self { a: one, b: one.convert(0) }
    }

    /// This map and then one more technique, which is done to the whole of `a*x + b`.
    #[inline]
    pub(crate) fn then_technique(self, technique: Technique) -> Self {
        let Self { a, b } = self;
        match technique {
            Technique::NewStack => Self { a: -a, b: -b - 1 },
            Technique::Cut(depth) => Self { a, b: b - self.signed(depth) },
            Technique::Increment(step) => Self { a: a * step.get(), b: b * step.get() },
        }
    }

    /// This map and then `next`, which is `c*x + d`: `c*(a*x + b) + d = (c*a)*x + (c*b + d)`.
    #[inline]
    pub(crate) fn then(self, next: Self) -> Self {
        Self { a: next.a * self.a, b: next.a * self.b + next.b }
    }

    /// This map `times` times over, in at most 64 rounds.
    ///
    /// `doubled` stands for 1, 2, 4, 8, ... shuffles in turn, and the binary digits of `times` say
    /// which of those add up to it: 13 shuffles are 1 + 4 + 8.
    #[inline]
    pub(crate) fn repeat(self, mut times: u64) -> Self {
        let mut total = Self { a: self.a.convert(1), b: self.b.convert(0) };
        let mut doubled = self;
        while times != 0 {
            if times % 2 == 1 {
                total = total.then(doubled);
            }
            doubled = doubled.then(doubled);
            times /= 2;
        }
        total
    }

    /// The map that undoes this one: `y = a*x + b` gives `x = (y - b) / a`.
    ///
    /// To divide by `a` is to multiply by the number that turns `a` into 1. There is none if `a`
    /// shares a factor with `n`, which is just when cards would land on each other.
    pub(crate) fn inverse(self) -> Option<Self> {
        let a = self.a.inv()?;
        Some(Self { a, b: -(a * self.b) })
    }

    /// Where this map sends `x`.
    #[inline]
    pub(crate) fn apply(self, x: u64) -> u64 {
        (self.a * x + self.b).residue()
    }

    /// `number` modulo this map's `n`. Negative numbers wrap round too: -1 is `n - 1`.
    #[inline]
    pub(crate) fn signed(self, number: i64) -> Mod<R> {
        let size = self.a.convert(number.unsigned_abs());
        if number < 0 { -size } else { size }
    }
}
