//! Numbers as programs print them: of any length, and perhaps as `12.0` or `1.2e+14`.

use std::iter;

/// Whether a comma before three digits belongs to the number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commas {
    Group,
    Separate,
}

/// How much of a number its text tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Whole,
    /// An exponent stands in for its last digits.
    Rounded,
    Fraction,
}

#[derive(Clone, Copy)]
pub(crate) struct Numeral<'a> {
    pub(crate) negative: bool,
    whole: &'a str,
    fraction: &'a str,
    exponent: i16,
}

impl<'a> Numeral<'a> {
    /// The number that `text` starts with, and what follows it.
    pub(crate) fn scan(text: &'a str, commas: Commas) -> Option<(Self, &'a str)> {
        let unsigned = text.strip_prefix(['-', '−']);
        let start = unsigned.or(text.strip_prefix('+')).unwrap_or(text);
        let mut rest = Some(split_digits(start)).filter(|(digits, _)| !digits.is_empty())?.1;
        loop {
            rest = match rest.split_at_checked(1).map(|(mark, rest)| (mark, split_digits(rest))) {
                Some(("_", (group, rest))) if !group.is_empty() => rest,
                Some((",", (group, rest))) if group.len() == 3 && commas == Commas::Group => rest,
                _ => break,
            };
        }
        let whole = &start[..start.len() - rest.len()];
        let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let (exponent, rest) = exponent(rest).unwrap_or((0, rest));
        Some((Self { negative: unsigned.is_some(), whole, fraction, exponent }, rest))
    }

    pub(crate) fn form(self) -> Form {
        if self.digits().skip(self.length()).any(|digit| digit != 0) {
            Form::Fraction
        } else if usize::try_from(self.exponent).is_ok_and(|shift| shift > self.fraction.len()) {
            Form::Rounded
        } else {
            Form::Whole
        }
    }

    /// The whole part modulo `size`, which is below 2^59.
    pub(crate) fn residue(self, size: i64) -> i64 {
        let residue = self.whole_digits().fold(0, |residue, digit| (residue * 10 + digit) % size);
        if self.negative { (size - residue) % size } else { residue }
    }

    /// The whole part, or the nearest number that fits.
    pub(crate) fn saturated(self) -> i64 {
        let sign = if self.negative { -1 } else { 1 };
        self.whole_digits()
            .fold(0, |x: i64, digit| x.saturating_mul(10).saturating_add(sign * digit))
    }

    fn whole_digits(self) -> impl Iterator<Item = i64> {
        self.digits().chain(iter::repeat(0)).take(self.length())
    }

    fn digits(self) -> impl Iterator<Item = i64> {
        let digits = self.whole.bytes().chain(self.fraction.bytes()).filter(u8::is_ascii_digit);
        digits.map(|digit| i64::from(digit - b'0'))
    }

    /// The number of digits in the whole part.
    fn length(self) -> usize {
        let written = self.whole.bytes().filter(u8::is_ascii_digit).count();
        written.saturating_add_signed(self.exponent.into())
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// An exponent that a double can have, and what follows it.
fn exponent(text: &str) -> Option<(i16, &str)> {
    let text = text.strip_prefix(['e', 'E'])?;
    let (_, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
    let exponent = text[..text.len() - rest.len()].parse().ok()?;
    (-324..=308).contains(&exponent).then_some((exponent, rest))
}

/// Whether `word` is what some language prints in place of a number.
pub(crate) fn is_no_number(word: &str) -> bool {
    let words = ["nan", "inf", "infinity", "undefined", "none", "null", "nil"];
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}
