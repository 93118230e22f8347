//! The one rule: say only what a coincidence proves.
//!
//! A log may hold any numbers besides the ones that we look for, so an unexpected number proves
//! nothing. An expected one is evidence, as far as chance could not have put it there.

use crate::model::Arithmetic;

/// Evidence, as the number of times that it halves the chance of an accident.
pub(super) type Bits = i32;

/// One chance in a million.
pub(super) const THRESHOLD: Bits = 20;

/// The weight of finding `value`, after trying so many places or candidates.
///
/// A number is worth the size of the deck. A short one is worth less, since logs are full of
/// counters, and 0, 1 and -1 are worth nothing.
pub(super) fn weigh(m: Arithmetic, value: i64, tries: usize) -> Bits {
    match value.min(m.size - value) {
        ..=1 => 0,
        size => ((size * 8).min(m.size).ilog2().cast_signed() - cost(tries)).max(0),
    }
}

/// What so many tries take from the evidence that one of them finds.
pub(super) fn cost(tries: usize) -> Bits {
    tries.next_power_of_two().ilog2().cast_signed()
}

pub(super) fn proves(evidence: Bits) -> bool {
    evidence >= THRESHOLD
}

/// Whether `value` is long enough to pass for a card, and not for a counter.
pub(super) fn is_long(m: Arithmetic, value: i64) -> bool {
    4 * weigh(m, value, 1) >= 3 * m.size.ilog2().cast_signed()
}
