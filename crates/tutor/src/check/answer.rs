//! An answer as a program printed it.

use std::str::FromStr;

use itertools::Itertools;

use crate::Part;
use crate::numeral::{Commas, Form, Numeral, is_no_number, is_suffix};
use crate::results::{Passage, passages};

/// An answer of any length, as a program prints it or a person types it.
///
/// `1234n`, `1234.0`, `1,234`, `1 234`, `[1234]`, `Some(1234)`, `Part 1: 1234` and `answer 1234`
/// are all 1234.
/// `NaN`, `undefined`, `1.5` and `1.2e+14` are answers too, which get a hint.
///
/// ```
/// use slam_tutor::{Answer, Part, Question};
///
/// let lines = slam_tutor::parse("cut 19")?;
/// let check = |answer| Question::from(Part::One).check(&lines, answer);
/// assert!(check("2,000n".parse()?)?.is_right());
/// assert!(!check("NaN".parse()?)?.is_right());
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
    /// The whole part, if it fits.
    pub(crate) unsigned: Option<u64>,
    /// What its last written digit is worth: 1, unless it is rounded.
    unit: u64,
    /// The whole part modulo the size of each part's deck.
    residues: [i64; 2],
}

/// The text is nothing that a program prints for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number, and only one")]
pub struct NotAnAnswer;

const SIZES: [i64; 2] = [Part::One.cards().cast_signed(), Part::Two.cards().cast_signed()];

impl Number {
    /// Whether it is `exact` but for the digits that an exponent stands in for.
    pub(crate) fn is_rounded_from(self, exact: u64) -> bool {
        let is_near = |value: u64| value != exact && value.abs_diff(exact) <= self.unit / 2;
        self.unsigned.is_some_and(is_near)
    }

    /// A number that is too long to hold is known only on the puzzle's own decks.
    pub(crate) fn residue(self, size: i64) -> Option<i64> {
        let known = SIZES.iter().position(|&it| it == size).map(|part| self.residues[part]);
        let fits = self.value.unsigned_abs() < i64::MAX.unsigned_abs();
        known.or(fits.then(|| self.value.rem_euclid(size)))
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        let residues = SIZES.map(|size| value.rem_euclid(size));
        Self { form: Form::Whole, value, unsigned: value.try_into().ok(), unit: 1, residues }
    }
}

impl From<Numeral<'_>> for Number {
    fn from(it: Numeral) -> Self {
        let residues = SIZES.map(|size| it.residue(size));
        let (value, unsigned) = (it.saturated(), it.unsigned());
        Self { form: it.form(), value, unsigned, unit: it.unit(), residues }
    }
}

impl Answer {
    /// Whether it is exactly `number`.
    pub(crate) fn is(self, number: u64) -> bool {
        self.compared_with(number).is_eq()
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0.is_some_and(|number| number.form == Form::Whole)
    }
}

impl FromStr for Answer {
    type Err = NotAnAnswer;

    fn from_str(text: &str) -> Result<Self, NotAnAnswer> {
        let called = passages(text).filter(Passage::is_readable).exactly_one().ok();
        if let Some((_, answer)) = called.and_then(|passage| passage.called_the_answer()) {
            return Ok(answer);
        }
        let text = unwrapped(text).replace('_', "").replace(char::is_whitespace, ",");
        if is_no_number(text.trim_start_matches(['+', '-'])) {
            return Ok(Self(None));
        }
        let scanned = Numeral::scan(&text, Commas::Group).filter(|(_, rest)| is_suffix(rest));
        Ok(Self(Some(scanned.ok_or(NotAnAnswer)?.0.into())))
    }
}

/// What stands after a label, and inside any brackets or quotes.
fn unwrapped(text: &str) -> &str {
    let mut text = text.trim();
    while let Some((label, value)) = text.split_once([':', '=', '('])
        && label.starts_with(char::is_alphabetic)
    {
        text = value.trim();
    }
    text.trim_matches(|c: char| c.is_whitespace() || "[](){}\"'".contains(c))
}
