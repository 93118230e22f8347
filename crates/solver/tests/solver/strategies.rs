//! Seeded random shuffles and deck sizes, weighted towards the extremes.

use std::num::NonZeroU64;

use num_integer::gcd;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slam_solver::{Line, Technique};

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() }
}

/// A number of any length, or one beside a limit of an integer type.
pub(crate) fn number() -> impl Strategy<Value = u64> {
    let limit = prop::sample::select(vec![0_u64, 1 << 31, 1 << 32, 1 << 62, 1 << 63]);
    prop_oneof![
        0..100_u64,
        (any::<u64>(), 0..64).prop_map(|(number, shift)| number >> shift),
        (limit, -2..=2_i64).prop_map(|(limit, offset)| limit.wrapping_add_signed(offset)),
    ]
}

pub(crate) fn any_size() -> impl Strategy<Value = u64> {
    prop_oneof![number().prop_map(|cards| cards.max(1)), u64::MAX - 1000..=u64::MAX]
}

pub(crate) fn increment(step: u64) -> Technique {
    Technique::Increment(NonZeroU64::new(step.max(1)).unwrap())
}

pub(crate) fn lines() -> impl Strategy<Value = Vec<Line>> {
    let technique = prop_oneof![
        Just(Technique::NewStack),
        number().prop_map(|depth| Technique::Cut(depth.cast_signed())),
        (-9999..9999_i64).prop_map(Technique::Cut),
        number().prop_map(increment),
        (1..75_u64).prop_map(increment),
    ];
    prop::collection::vec(technique, 1..40).prop_map(numbered)
}

/// A deck size, and a shuffle that is possible on it.
pub(crate) fn valid(size: impl Strategy<Value = u64>) -> impl Strategy<Value = (u64, Vec<Line>)> {
    (size, lines()).prop_map(|(cards, mut lines)| {
        lines.retain(|line| match line.technique {
            Technique::Increment(step) => gcd(step.get(), cards) == 1,
            _ => true,
        });
        (cards, lines)
    })
}

pub(crate) fn numbered(techniques: impl IntoIterator<Item = Technique>) -> Vec<Line> {
    (1..).zip(techniques).map(|(number, technique)| Line::new(number, technique)).collect()
}

pub(crate) fn text(lines: &[Line], ending: &str) -> String {
    lines.iter().map(|line| line.technique.to_string() + ending).collect()
}
