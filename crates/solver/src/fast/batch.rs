//! Folds techniques in plain integers, and takes remainders only now and then.
//!
//! Remainders can wait, because `a*x + b` is the same map whenever they are taken. About twenty
//! lines of a real input fit in 64 bits, and the result is good for a deck of any size.

use num_modular::Reducer;

use crate::affine::Affine;
use crate::{Line, ParseError, Technique};

/// Consecutive techniques as one `a*x + b`, with no remainder taken.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    a: i64,
    b: i64,
    /// A technique to do afterwards, whose number is too large for any batch.
    oversized: Option<Technique>,
}

/// Passes all of `lines` to `sink` in batches, stopping at the first error.
#[inline]
pub(super) fn fold(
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
    pub(super) fn then_batch(self, batch: Batch) -> Self {
        let map = self.then(Self { a: self.signed(batch.a), b: self.signed(batch.b) });
        batch.oversized.map_or(map, |technique| map.then_technique(technique))
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use num_modular::Vanilla;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn technique() -> impl Strategy<Value = Technique> {
        let extreme = prop::sample::select(vec![i64::MIN, i64::MAX, 1 << 62, -1]);
        let any_length = (any::<i64>(), 0..64).prop_map(|(number, shift)| number >> shift);
        (0..3, prop_oneof![extreme, any_length, 1..75_i64]).prop_map(|(kind, number)| {
            match (kind, NonZeroU64::new(number.cast_unsigned())) {
                (0, _) => Technique::NewStack,
                (1, Some(step)) => Technique::Increment(step),
                _ => Technique::Cut(number),
            }
        })
    }

    #[test]
    fn a_real_input_takes_few_batches() {
        let mut batches = 0;
        fold(crate::generate(10_007, 1).unwrap().take(100).map(Ok), |_| batches += 1).unwrap();
        assert!((3..=6).contains(&batches), "{batches}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(22), ..Default::default() })]

        #[test]
        fn batches_do_the_same_as_single_techniques(
            techniques in prop::collection::vec(technique(), 0..60),
            cards in prop_oneof![1..100_u64, 1_u64..],
        ) {
            let mut batched = Affine::<Vanilla<u64>>::identity(cards);
            let singly = techniques.iter().copied().fold(batched, Affine::then_technique);
            let lines = techniques.into_iter().map(|technique| Ok(Line::new(1, technique)));
            fold(lines, |batch| batched = batched.then_batch(batch))?;
            prop_assert_eq!((batched.a, batched.b), (singly.a, singly.b));
        }
    }
}
