//! A result of any length, as a program printed it.

use std::cmp::Ordering;

use crate::Part;
use crate::numeral::{Form, Numeral, Token};

/// What stands where a result should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(Number),
    /// `NaN` or infinity.
    NotANumber,
    /// `None`, or another language's word for it.
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) form: Form,
    pub(crate) has_a_point: bool,
    /// The whole part, or the nearest number that fits.
    pub(crate) value: i64,
    /// The whole part, if it fits.
    pub(crate) unsigned: Option<u64>,
    /// What its last written digit is worth: 1, unless it is rounded.
    unit: u64,
    /// The whole part modulo the size of each part's deck.
    residues: [i64; 2],
}

const SIZES: [i64; 2] = [Part::One.cards().cast_signed(), Part::Two.cards().cast_signed()];

impl Number {
    /// Whether it is small enough to be one of part 1's few positions.
    pub(crate) fn fits_part_one(self) -> bool {
        self.value.unsigned_abs() < Part::One.cards()
    }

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

impl From<Numeral<'_>> for Number {
    fn from(it: Numeral) -> Self {
        let residues = SIZES.map(|size| it.remainder(size).rem_euclid(size));
        let (value, unsigned) = (it.saturated(), it.unsigned());
        Self {
            form: it.form(),
            has_a_point: it.has_a_point(),
            value,
            unsigned,
            unit: it.unit(),
            residues,
        }
    }
}

impl Value {
    pub(crate) fn of(token: Token) -> Option<Self> {
        match token {
            Token::Number(numeral) => Some(Self::Number(numeral.into())),
            Token::NotANumber => Some(Self::NotANumber),
            Token::Missing => Some(Self::Missing),
            Token::Coefficient(_) | Token::Timing => None,
        }
    }

    pub(crate) fn number(self) -> Option<Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// Whether it is exactly `number`.
    pub(crate) fn is(self, number: u64) -> bool {
        self.compared_with(number).is_eq()
    }

    /// What is no number counts as less than any.
    pub(crate) fn compared_with(self, right: u64) -> Ordering {
        let Self::Number(number) = self else { return Ordering::Less };
        let whole = number.unsigned.map_or(number.value.cmp(&0), |value| value.cmp(&right));
        whole.then((number.form == Form::Fraction).cmp(&false))
    }
}
