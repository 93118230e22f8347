//! Numbers as programs print them: of any length, and perhaps as `12.0` or `1.2e+14`.

use std::iter;

/// What some languages write after the digits of a wide integer.
const SUFFIXES: [&str; 7] = ["", "n", "l", "ll", "u", "ul", "ull"];
const UNITS_OF_TIME: [&str; 9] = ["s", "sec", "secs", "seconds", "ms", "us", "µs", "μs", "ns"];

/// A number from 0 to 2^64 − 1, as people type it.
///
/// ```
/// assert_eq!(["10,007", " 10_007"].map(slam_tutor::whole_number), [Some(10_007); 2]);
/// assert_eq!(["1,5", "-1", "1e9"].map(slam_tutor::whole_number), [None; 3]);
/// ```
#[must_use]
pub fn whole_number(text: &str) -> Option<u64> {
    let text = text.trim().replace('_', "");
    let (numeral, rest) = Numeral::scan(&text, Commas::Group)?;
    numeral.unsigned().filter(|_| rest.is_empty() && numeral.form() == Form::Whole)
}

/// What a program printed, without its colour codes.
pub(crate) fn plain(output: &str) -> String {
    anstream::adapter::strip_str(output).collect()
}

/// Each number in `text` but its timings, and where it starts. `None` is a word such as `NaN`.
pub(crate) fn numbers(
    text: &str,
    commas: Commas,
) -> impl Iterator<Item = (usize, Option<Numeral<'_>>)> {
    let mut rest = text;
    iter::from_fn(move || {
        loop {
            let (start, first) = (text.len() - rest.len(), rest.chars().next()?);
            // In `2019-12-22`, the dashes are no signs.
            let follows_a_digit = text[..start].ends_with(|c: char| c.is_ascii_digit());
            let scanned = Numeral::scan(rest, commas).filter(|_| !follows_a_digit);
            // In `part2` and `0xd93`, the digits are no number. In `7x + 3` they are.
            let (word, after) = split_word(scanned.map_or(rest, |(_, after)| after));
            rest = if after.len() < rest.len() { after } else { &rest[first.len_utf8()..] };
            match scanned {
                Some((numeral, _)) if (is_suffix(word) || word == "x") && !is_a_unit(rest) => {
                    return Some((start, Some(numeral)));
                }
                None if word.len() > 2 && is_no_number(word) => return Some((start, None)),
                _ => {}
            }
        }
    })
}

/// Whether a comma before three digits belongs to the number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commas {
    Group,
    Separate,
}

impl Commas {
    /// Commas group digits only if every comma between digits has three after it, and no more before.
    pub(crate) fn of(text: &str) -> Self {
        let separates = |(at, _)| {
            let (before, after) = text.as_bytes().split_at(at);
            let before = before.iter().rev().take(4).take_while(|it| it.is_ascii_digit()).count();
            let after = after[1..].iter().take(4).take_while(|it| it.is_ascii_digit()).count();
            before > 0 && after > 0 && (before > 3 || after != 3)
        };
        if text.match_indices(',').any(separates) { Self::Separate } else { Self::Group }
    }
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
        if self.fraction.is_empty() && self.exponent == 0 {
            Form::Whole
        } else if self.digits().skip(self.length()).any(|digit| digit != 0) {
            Form::Fraction
        } else if usize::try_from(self.exponent).is_ok_and(|shift| shift > self.fraction.len()) {
            Form::Rounded
        } else {
            Form::Whole
        }
    }

    /// What its last written digit is worth, if that is more than 1.
    pub(crate) fn unit(self) -> u64 {
        let hidden =
            usize::try_from(self.exponent).unwrap_or(0).saturating_sub(self.fraction.len());
        iter::repeat_n(10, hidden).fold(1, u64::saturating_mul)
    }

    /// The whole part modulo `size`, which is below 2^59.
    pub(crate) fn residue(self, size: i64) -> i64 {
        // Dividing is slow, so it waits until another digit might not fit.
        let append = |x: i64, digit| if x < 1 << 59 { x } else { x % size } * 10 + digit;
        let residue = self.whole_digits().fold(0, append) % size;
        if self.negative { (size - residue) % size } else { residue }
    }

    /// The whole part, or the nearest number that fits.
    pub(crate) fn saturated(self) -> i64 {
        let sign = if self.negative { -1 } else { 1 };
        self.whole_digits()
            .fold(0, |x: i64, digit| x.saturating_mul(10).saturating_add(sign * digit))
    }

    /// The whole part, if it fits.
    pub(crate) fn unsigned(self) -> Option<u64> {
        let append = |x: u64, digit| x.checked_mul(10)?.checked_add_signed(digit);
        self.whole_digits().try_fold(0, append).filter(|&size| size == 0 || !self.negative)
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

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

pub(crate) fn is_suffix(word: &str) -> bool {
    SUFFIXES.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Whether `text` starts with a unit of time, and not with a label such as `s=`.
fn is_a_unit(text: &str) -> bool {
    let text = text.strip_prefix(' ').unwrap_or(text);
    let rest = text.trim_start_matches(char::is_alphabetic);
    rest.len() < text.len()
        && UNITS_OF_TIME.contains(&&text[..text.len() - rest.len()])
        && !rest.trim_start_matches(' ').starts_with(['=', ':'])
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
