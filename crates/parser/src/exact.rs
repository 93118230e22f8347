//! The fast path: lines spelled exactly as the puzzle spells them.
//!
//! It never reports an error. Whatever it does not recognise is left to [`crate::general`].

use std::num::NonZeroU64;

use crate::Technique;

/// Reads the line at the start of `bytes`, and returns what follows its ending.
#[inline(always)]
pub(crate) fn read(bytes: &[u8]) -> Option<(Technique, &[u8])> {
    if let Some(rest) = bytes.strip_prefix(b"cut ") {
        let negative = rest.first() == Some(&b'-');
        let (digits, rest) = number(&rest[usize::from(negative)..])?;
        let depth = i64::from(digits);
        Some((Technique::Cut(if negative { -depth } else { depth }), rest))
    } else if let Some(rest) = bytes.strip_prefix(b"deal with increment ") {
        let (digits, rest) = number(rest)?;
        Some((Technique::Increment(NonZeroU64::new(digits.into())?), rest))
    } else {
        Some((Technique::NewStack, line_end(bytes.strip_prefix(b"deal into new stack")?)?))
    }
}

/// Reads one to eight digits and a line ending. It gives up after a ninth, and nine digits stay
/// below 2^32, so nothing overflows.
#[inline(always)]
fn number(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let digit = |index: usize| char::from(*bytes.get(index)?).to_digit(10);
    let mut value = digit(0)?;
    for length in 1..9 {
        match digit(length) {
            Some(digit) => value = value * 10 + digit,
            None => return Some((value, line_end(&bytes[length..])?)),
        }
    }
    None
}

#[inline]
fn line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        [] => Some(bytes),
        _ => None,
    }
}
