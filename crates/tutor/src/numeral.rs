//! Numbers as programs print them: of any length, and perhaps as `12.0` or `1.2e+14`.

use std::iter;
use std::ops::Range;

/// What some languages write after the digits of a wide integer.
const SUFFIXES: [&str; 7] = ["", "n", "l", "ll", "u", "ul", "ull"];
const UNITS_OF_TIME: [&str; 12] = [
    "s",
    "sec",
    "secs",
    "seconds",
    "ms",
    "milliseconds",
    "us",
    "µs",
    "μs",
    "microseconds",
    "ns",
    "nanoseconds",
];

/// A number from 0 to 2^64 − 1, as people type it.
///
/// ```
/// assert_eq!(["10,007", " 10_007"].map(slam_tutor::whole_number), [Some(10_007); 2]);
/// assert_eq!(["1,5", "-1", "1e9"].map(slam_tutor::whole_number), [None; 3]);
/// ```
#[must_use]
pub fn whole_number(text: &str) -> Option<u64> {
    let text = text.trim().replace('_', "");
    let (numeral, rest) = Numeral::scan(&text, Grouping::COMMAS)?;
    numeral.unsigned().filter(|_| rest.is_empty() && numeral.form() == Form::Whole)
}

/// What is found in a program's output.
#[derive(Clone, Copy)]
pub(crate) enum Token<'a> {
    Number(Numeral<'a>),
    /// The 7 of `7x + 3`.
    Coefficient(Numeral<'a>),
    /// `NaN` or infinity.
    NotANumber,
    /// `None`, or another language's word for it.
    Missing,
    Timing,
}

/// Each token of `text`, and where it stands.
pub(crate) fn tokens(
    text: &str,
    grouping: Grouping,
) -> impl Iterator<Item = (Range<usize>, Token<'_>)> {
    let mut rest = text;
    iter::from_fn(move || {
        loop {
            let (start, first) = (text.len() - rest.len(), rest.chars().next()?);
            // In `2019-12-22`, the dashes are no signs.
            let follows_a_digit = text[..start].ends_with(|c: char| c.is_ascii_digit());
            let scanned = Numeral::scan(rest, grouping).filter(|_| !follows_a_digit);
            if let Some(after) = after_a_clock(rest).or_else(|| after_a_unit(scanned?.1)) {
                rest = after;
                return Some((start..text.len() - rest.len(), Token::Timing));
            }
            // In `part2` and `0xd93`, the digits are no number.
            let (word, after) = split_word(scanned.map_or(rest, |(_, after)| after));
            rest = if after.len() < rest.len() { after } else { &rest[first.len_utf8()..] };
            let token = match scanned {
                Some((numeral, _)) if is_among(word, &SUFFIXES) => Token::Number(numeral),
                Some((numeral, _)) if word == "x" => Token::Coefficient(numeral),
                None if is_among(word, &["nan", "inf", "infinity"]) => Token::NotANumber,
                None if is_among(word, &["none", "null", "nil", "undefined"]) => Token::Missing,
                _ => continue,
            };
            return Some((start..text.len() - rest.len(), token));
        }
    })
}

/// The marks that belong to a number if three digits follow them, as in `7,987`.
#[derive(Clone, Copy)]
pub(crate) struct Grouping(&'static [char]);

impl Grouping {
    pub(crate) const NONE: Self = Self(&[]);
    pub(crate) const COMMAS: Self = Self(&[',']);
    pub(crate) const SPACES: Self = Self(&[' ', '\u{a0}', '\u{202f}']);

    /// This grouping, if `text` has its marks between digits, and every one of those has three
    /// digits after it and no more before.
    pub(crate) fn fitting(self, text: &str) -> Option<Self> {
        let mut is_used = false;
        for (at, mark) in text.match_indices(self.0) {
            let before = text[..at].bytes().rev().take(4).take_while(u8::is_ascii_digit).count();
            let after = split_digits(&text[at + mark.len()..]).0.len();
            match (before, after) {
                (0, _) | (_, 0) => {}
                (1..=3, 3) => is_used = true,
                _ => return None,
            }
        }
        is_used.then_some(self)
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
    negative: bool,
    whole: &'a str,
    fraction: &'a str,
    exponent: i16,
}

impl<'a> Numeral<'a> {
    /// The number that `text` starts with, and what follows it.
    pub(crate) fn scan(text: &'a str, grouping: Grouping) -> Option<(Self, &'a str)> {
        let unsigned = text.strip_prefix(['-', '−']);
        let start = unsigned.or(text.strip_prefix('+')).unwrap_or(text);
        let mut rest = Some(split_digits(start)).filter(|(digits, _)| !digits.is_empty())?.1;
        loop {
            rest = match [&['_'], grouping.0]
                .map(|marks| rest.strip_prefix(marks).map(split_digits))
            {
                [Some((group, after)), _] if !group.is_empty() => after,
                [_, Some((group, after))] if group.len() == 3 => after,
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

    /// Whether it is written as a double is, even if it is whole.
    pub(crate) fn has_a_point(self) -> bool {
        !self.fraction.is_empty()
    }

    /// What its last written digit is worth, if that is more than 1.
    pub(crate) fn unit(self) -> u64 {
        let hidden =
            usize::try_from(self.exponent).unwrap_or(0).saturating_sub(self.fraction.len());
        iter::repeat_n(10, hidden).fold(1, u64::saturating_mul)
    }

    /// The whole part modulo `size`, which is below 2^59. Like `%`, this keeps the sign.
    pub(crate) fn remainder(self, size: i64) -> i64 {
        // Dividing is slow, so it waits until another digit might not fit.
        let append = |x: i64, digit| if x < 1 << 59 { x } else { x % size } * 10 + digit;
        let remainder = self.whole_digits().fold(0, append) % size;
        if self.negative { -remainder } else { remainder }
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

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// What follows a unit of time, if `text` starts with one, and not with a label such as `s=`.
fn after_a_unit(text: &str) -> Option<&str> {
    // Many countries write a timing as `5,2 ms`.
    let text = text
        .strip_prefix(',')
        .map(split_digits)
        .filter(|it| !it.0.is_empty())
        .map_or(text, |it| it.1);
    let text = text.strip_prefix(Grouping::SPACES.0).unwrap_or(text);
    let rest = text.trim_start_matches(char::is_alphabetic);
    let is_a_unit = UNITS_OF_TIME.contains(&&text[..text.len() - rest.len()]);
    (is_a_unit && !rest.trim_start_matches(' ').starts_with(['=', ':'])).then_some(rest)
}

/// What follows a time such as `0:00:01.25`, if `text` starts with one.
fn after_a_clock(text: &str) -> Option<&str> {
    let (hours, rest) = split_digits(text);
    let (minutes, rest) = split_digits(rest.strip_prefix(':')?);
    let (seconds, rest) = split_digits(rest.strip_prefix(':')?);
    let is_a_clock = matches!([hours, minutes, seconds].map(str::len), [1 | 2, 2, 2]);
    is_a_clock.then(|| rest.strip_prefix('.').map_or(rest, |it| split_digits(it).1))
}

/// An exponent that a double can have, and what follows it.
fn exponent(text: &str) -> Option<(i16, &str)> {
    let text = text.strip_prefix(['e', 'E'])?;
    let (_, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
    let exponent = text[..text.len() - rest.len()].parse().ok()?;
    (-324..=308).contains(&exponent).then_some((exponent, rest))
}
