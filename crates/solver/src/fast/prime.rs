//! Shuffles of the puzzle's own decks, whose sizes are primes known at compile time.

use num_modular::{FixedMontgomery64, ModularInteger};

use super::batch;
use crate::affine::Affine;
use crate::shuffle::check_increments;
use crate::{Error, Line};

/// A shuffle of `N` cards, where `N` is an odd prime. num-modular does all the wide arithmetic.
pub(super) type PrimeShuffle<const N: u64> = Affine<FixedMontgomery64<N>>;

impl<const N: u64> PrimeShuffle<N> {
    #[inline]
    pub(super) fn new(lines: &[Line]) -> Result<Self, Error> {
        let mut map = Self::identity(N);
        batch::fold(lines.iter().copied().map(Ok), |batch| map = map.then_batch(batch))?;
        map.checked(lines.iter().copied())
    }

    /// This map, unless one of the `lines` that made it is impossible on this deck. The only
    /// remainder that shares a factor with a prime is 0.
    #[inline]
    pub(super) fn checked(self, lines: impl Iterator<Item = Line>) -> Result<Self, Error> {
        if self.a.is_zero() {
            check_increments(lines, N)?;
        }
        Ok(self)
    }

    /// `self.repeat(times).inverse().apply(x)` with no inverse, for `times` below `N`.
    ///
    /// If `cycle` shuffles restore the deck, going back by `times` is going on by `cycle - times`.
    /// By Fermat's little theorem `N - 1` shuffles do, unless `a` is 1: that is a plain cut, and
    /// takes `N`.
    #[inline]
    pub(super) fn undo(self, times: u64, x: u64) -> u64 {
        let cycle = if self.a.residue() == 1 { N } else { N - 1 };
        let mut times = cycle - times;

        // `repeat`, tightened: it moves `x` instead of building a total map, and with `a*b + b` as
        // `(a + 1)*b`, each round waits for one product only.
        let Self { mut a, mut b } = self;
        let (one, mut x) = (a.convert(1), a.convert(x));
        while times != 0 {
            if times % 2 == 1 {
                x = a * x + b;
            }
            (a, b) = (a.square(), (a + one) * b);
            times /= 2;
        }
        x.residue()
    }
}
