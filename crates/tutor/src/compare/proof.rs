//! The one rule: say only what a coincidence proves.
//!
//! A log may hold any numbers besides the ones that we look for, so an unexpected number proves
//! nothing. An expected one is evidence, as far as chance could not have put it there.
//!
//! Evidence is counted in bits, but it is a score and no true probability: the weights here were
//! tuned until no right log in the tests was blamed.

use crate::model::Arithmetic;

/// Evidence, roughly as the number of times that it halves the chance of an accident.
pub(super) type Bits = i32;

/// What it takes to prove anything: one number of part 2, or two or three of part 1.
const THRESHOLD: Bits = 20;

/// The most that carrying on rightly by one technique can prove. A log has that relation somewhere
/// in any convention, so one must never be enough.
pub(super) const ONE_STEP: Bits = THRESHOLD * 2 / 3;

/// What it proves that a position's first row is right. A rival reading may start anywhere, so it
/// gets nothing for its own.
pub(super) const KNOWN_START: Bits = THRESHOLD / 2;

/// What a row that nothing explains takes away. It is little, so that a table outlasts one broken
/// technique, and more than nothing, so that it ends where the log goes on to something else.
pub(super) const UNEXPLAINED_ROW: Bits = -1;

/// A short number is worth as much as a card of a deck this many times its size. Logs are full of
/// counters, but no one counter is in all of them.
const SHORT_NUMBER_RARITY: i64 = 8;

/// A number that is worth no more than this turns up near any other.
const COMMONPLACE: Bits = 3;

/// The tries that a wrong answer is charged with: more numbers than single mistakes can give.
pub(super) const WRONG_ANSWERS: usize = 1 << 20;

/// The weight of finding `value`, after trying so many places or candidates.
///
/// A number is worth the size of the deck. A short one is worth less, and 0, 1 and -1 nothing.
pub(super) fn weigh(m: Arithmetic, value: i64, tries: usize) -> Bits {
    let size = value.min(m.size - value);
    if size <= 1 {
        return 0;
    }
    let rarity = (size * SHORT_NUMBER_RARITY).min(m.size);
    (rarity.ilog2().cast_signed() - cost(tries)).max(0)
}

/// What so many tries take from the evidence that one of them finds.
pub(super) fn cost(tries: usize) -> Bits {
    tries.next_power_of_two().ilog2().cast_signed()
}

pub(super) fn proves(evidence: Bits) -> bool {
    evidence >= THRESHOLD
}

/// Whether it means anything at all to find `value` among so many neighbours.
pub(super) fn is_rare(m: Arithmetic, value: i64, neighbours: usize) -> bool {
    weigh(m, value, neighbours) > COMMONPLACE
}

/// Whether `value` passes for a card, and not for a counter: it has three quarters of a card's worth.
pub(super) fn is_long(m: Arithmetic, value: i64) -> bool {
    4 * weigh(m, value, 1) >= 3 * m.size.ilog2().cast_signed()
}
