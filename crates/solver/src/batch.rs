//! A fast path: folds techniques in plain integers, and takes remainders only now and then.
//!
//! Remainders can wait, because `a*x + b` is the same map whenever they are taken. About twenty
//! lines of a real input fit in 64 bits, and the result is good for a deck of any size.

use num_modular::Reducer;

use crate::affine::Affine;
use crate::{Line, ParseError, Technique};

/// Consecutive techniques as one `a*x + b`, with no remainder taken.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    a: i64,
    b: i64,
    /// A technique to do afterwards, whose number is too large for any batch.
    oversized: Option<Technique>,
}

/// Passes all of `lines` to `sink` in batches, stopping at the first error.
#[inline]
pub(crate) fn fold(
    lines: impl Iterator<Item = Result<Line, ParseError>>,
    mut sink: impl FnMut(Batch),
) -> Result<(), ParseError> {
    let (mut a, mut b) = (1, 0);
    for line in lines {
        let technique = line?.technique;
        (a, b) = extend(a, b, technique).unwrap_or_else(|| {
            let fresh = extend(1, 0, technique);
            sink(Batch { a, b, oversized: fresh.is_none().then_some(technique) });
            fresh.unwrap_or((1, 0))
        });
    }
    sink(Batch { a, b, oversized: None });
    Ok(())
}

/// [`Affine::then_technique`] without the remainders, or `None` if that would overflow.
#[inline]
fn extend(a: i64, b: i64, technique: Technique) -> Option<(i64, i64)> {
    match technique {
        Technique::NewStack => Some((a.checked_neg()?, (-1_i64).checked_sub(b)?)),
        Technique::Cut(depth) => Some((a, b.checked_sub(depth)?)),
        Technique::Increment(step) => {
            let step = i64::try_from(step.get()).ok()?;
            Some((a.checked_mul(step)?, b.checked_mul(step)?))
        }
    }
}

impl<R: Reducer<u64> + Copy> Affine<R> {
    #[inline]
    pub(crate) fn then_batch(self, batch: Batch) -> Self {
        let map = self.then(Self { a: self.signed(batch.a), b: self.signed(batch.b) });
        batch.oversized.map_or(map, |technique| map.then_technique(technique))
    }
}
