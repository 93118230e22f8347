//! An answer as a program printed it.

use std::str::FromStr;

use crate::Part;
use crate::numeral::{Commas, Form, Numeral, is_no_number};

/// An answer of any length, as a program prints it or a person types it.
///
/// `123n`, `123L`, `123.0` and `1_23` are all 123. `NaN`, `undefined`, `1.5` and `1.2e+14` are
/// answers too, which get a hint.
///
/// ```
/// use slam_tutor::{Answer, Part};
///
/// let lines = slam_tutor::parse("cut 19")?;
/// assert!("2,000n".parse::<Answer>()?.check(&lines, Part::One)?.is_right());
/// assert!(!"NaN".parse::<Answer>()?.check(&lines, Part::One)?.is_right());
/// assert!("12x".parse::<Answer>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer(pub(crate) Option<Number>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) form: Form,
    /// The whole part, or the nearest number that fits.
    pub(crate) value: i64,
    /// The whole part modulo the size of each part's deck.
    residues: [i64; 2],
}

/// The text is nothing that a program prints for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number, with three digits after any comma")]
#[non_exhaustive]
pub struct NotAnAnswer;

const SIZES: [i64; 2] = [Part::One.cards().cast_signed(), Part::Two.cards().cast_signed()];

impl Number {
    pub(crate) fn residue(self, part: Part) -> i64 {
        self.residues[usize::from(part == Part::Two)]
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self { form: Form::Whole, value, residues: SIZES.map(|size| value.rem_euclid(size)) }
    }
}

impl FromStr for Answer {
    type Err = NotAnAnswer;

    fn from_str(text: &str) -> Result<Self, NotAnAnswer> {
        let text = text.trim().replace('_', "");
        if is_no_number(text.trim_start_matches(['+', '-'])) {
            return Ok(Self(None));
        }
        let (numeral, suffix) = Numeral::scan(&text, Commas::Group).ok_or(NotAnAnswer)?;
        if !["", "n", "l", "ll", "u", "ul", "ull"].contains(&&*suffix.to_ascii_lowercase()) {
            return Err(NotAnAnswer);
        }
        let residues = SIZES.map(|size| numeral.residue(size));
        Ok(Self(Some(Number { form: numeral.form(), value: numeral.saturated(), residues })))
    }
}
