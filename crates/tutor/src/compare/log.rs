//! The numbers in a program's output, and how each is set in its line.

use std::collections::HashMap;
use std::iter::successors;

use crate::numeral::{Commas, Form, Numeral, is_no_number};
use crate::quote::excerpt_around;

/// A log's numbers, modulo the deck size. Each is known by its index.
pub(super) struct Log {
    /// Without colour codes.
    text: String,
    commas: Commas,
    entries: Vec<Entry>,
    /// The index of each value's first entry, and for each entry, that of the next with its value.
    first: HashMap<i64, u32>,
    next: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Entry {
    value: i64,
    start: u32,
    line: u32,
}

/// The value of a fraction or a `NaN`, which equals no right value.
pub(super) const NOT_WHOLE: i64 = -1;
const NO_MORE: u32 = u32::MAX;

/// How a number is set in its line.
#[derive(PartialEq)]
pub(super) struct Setting {
    /// The word and the punctuation just before it.
    pub(super) label: String,
    /// On its line, if they are few.
    pub(super) numbers_before: Option<usize>,
    pub(super) numbers_after: Option<usize>,
}

impl Log {
    /// `text` is under 4 GiB.
    #[expect(clippy::cast_possible_truncation, reason = "the text is shorter than that")]
    pub(super) fn new(text: &str, size: i64) -> Self {
        let text = without_colours(text);
        let commas = Commas::of(&text);
        let (mut entries, mut line, mut rest) = (vec![], 1, text.as_str());
        while let Some(first) = rest.chars().next() {
            let start = text.len() - rest.len();
            let mut push = |value| entries.push(Entry { value, start: start as u32, line });
            // In `2019-12-22`, the dashes are no signs.
            let follows_a_digit = text[..start].ends_with(|c: char| c.is_ascii_digit());
            if let Some((numeral, after)) = scan(&text, start, commas).filter(|_| !follows_a_digit)
            {
                push(if numeral.form() == Form::Fraction {
                    NOT_WHOLE
                } else {
                    numeral.residue(size)
                });
                rest = after;
            } else if first.is_ascii_alphabetic() {
                // In `part2` and `i64`, the digits are no number.
                let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
                if is_no_number(&rest[..rest.len() - after.len()]) {
                    push(NOT_WHOLE);
                }
                rest = after;
            } else {
                rest = &rest[first.len_utf8()..];
                line += u32::from(first == '\n' || (first == '\r' && !rest.starts_with('\n')));
            }
        }
        for columns in [1, 2] {
            shorten_decks(&mut entries, columns, size);
        }
        let (mut first, mut next) = (HashMap::new(), vec![NO_MORE; entries.len()]);
        for (index, entry) in entries.iter().enumerate().rev() {
            next[index] = first.insert(entry.value, index as u32).unwrap_or(NO_MORE);
        }
        Self { text, commas, entries, first, next }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn value(&self, index: usize) -> Option<i64> {
        Some(self.entries.get(index)?.value)
    }

    pub(super) fn line(&self, index: usize) -> u32 {
        self.entries[index].line
    }

    /// The numbers that have this value, in order.
    pub(super) fn find(&self, value: i64) -> impl Iterator<Item = usize> {
        let next = |&index: &u32| Some(self.next[index as usize]).filter(|&it| it != NO_MORE);
        successors(self.first.get(&value).copied(), next).map(|index| index as usize)
    }

    pub(super) fn has(&self, value: i64) -> bool {
        self.first.contains_key(&value)
    }

    /// The number as it is written, if it is one, and the text after it.
    pub(super) fn numeral(&self, index: usize) -> Option<(Numeral<'_>, &str)> {
        scan(&self.text, self.entries[index].start as usize, self.commas)
    }

    /// Its own digits, sign and all, or the nearest that fits.
    pub(super) fn unreduced(&self, index: usize) -> Option<i64> {
        Some(self.numeral(index)?.0.saturated())
    }

    /// Whether the log may be cut off at this number: it is the last, and its line never ends.
    pub(super) fn ends_with(&self, index: usize) -> bool {
        let rest = &self.text[self.entries[index].start as usize..];
        index + 1 == self.len() && rest.len() < 100 && !rest.contains(['\n', '\r'])
    }

    /// Whether it may be `right` after all: rounded for printing, or cut off with the log.
    pub(super) fn may_stand_for(&self, index: usize, right: i64, size: i64) -> bool {
        let Some((numeral, after)) = self.numeral(index) else { return false };
        let theirs = numeral.saturated();
        [right, right - size].into_iter().any(|right| {
            let near = theirs.abs_diff(right) <= right.unsigned_abs() / 20;
            let rounded = numeral.form() == Form::Rounded && (near || theirs.abs_diff(0) >> 47 > 0);
            rounded || (after.is_empty() && right.to_string().starts_with(&theirs.to_string()))
        })
    }

    pub(super) fn setting(&self, index: usize) -> Setting {
        const MANY: usize = 16;
        let few = |entries: &mut dyn Iterator<Item = &Entry>| {
            let count = entries.take(MANY).take_while(|it| it.line == self.line(index)).count();
            (count < MANY).then_some(count)
        };
        let before = self.before(index).trim_end_matches(|c: char| !c.is_alphanumeric());
        let label = &self.before(index)[before.trim_end_matches(char::is_alphabetic).len()..];
        Setting {
            label: label.split_whitespace().collect(),
            numbers_before: few(&mut self.entries[..index].iter().rev()),
            numbers_after: few(&mut self.entries[index + 1..].iter()),
        }
    }

    /// Whether it is set like a time: with a unit, a fraction or a word for it.
    pub(super) fn is_timing(&self, index: usize) -> bool {
        let after = self.numeral(index).map_or("", |(_, after)| after.trim_start_matches(' '));
        let unit = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let before = self.before(index).to_lowercase().replace("times", "");
        ["s", "sec", "seconds", "ms", "us", "µs", "μs", "ns"].contains(&unit)
            || ["time", "tamp", "elapsed", "took", "clock"].iter().any(|word| before.contains(word))
    }

    /// Whether it is the number of a technique.
    pub(super) fn is_echo(&self, index: usize) -> bool {
        ["cut ", "with increment "].iter().any(|words| self.before(index).ends_with(words))
    }

    /// Whether the words just before it call it the answer to `part`.
    pub(super) fn is_called_the_answer(&self, index: usize, part: crate::Part) -> bool {
        let before: String = self.before(index).chars().filter(|c| c.is_alphanumeric()).collect();
        let before = before.to_lowercase();
        let (ours, before) = (format!("part{part}"), before.trim_end_matches("is"));
        let of_the_other_part = before.contains("part") && !before.contains(&ours);
        !of_the_other_part && ["answer", "solution", &ours].iter().any(|it| before.ends_with(it))
    }

    /// Its line, fit to show, with the number `secret` hidden.
    pub(super) fn quote(&self, index: usize, secret: &str) -> String {
        let Entry { start, line, .. } = self.entries[index];
        let (before, after) = self.text.split_at(start as usize);
        let before = before.rsplit(['\n', '\r']).next().unwrap_or("");
        excerpt_around(line, before, after.split(['\n', '\r']).next().unwrap_or(""), secret)
    }

    /// The last few words before it on its line.
    fn before(&self, index: usize) -> &str {
        let start = self.entries[index].start as usize;
        let near = &self.text[self.text.floor_char_boundary(start.saturating_sub(40))..start];
        near.rsplit(['\n', '\r']).next().unwrap_or("")
    }
}

/// Keeps only the first two cards of each printed deck, which may have its positions in a column
/// beside it. The others go on in equal steps, so they say nothing new, and would match anything.
fn shorten_decks(entries: &mut Vec<Entry>, columns: usize, size: i64) {
    const FEWEST_CARDS: usize = 6;
    let step = |at: usize| (entries[at].value - entries[at - columns].value).rem_euclid(size);
    let follows = |at: usize| at >= 2 * columns && step(at) != 0 && step(at) == step(at - columns);
    let mut dropped: Vec<bool> = (0..entries.len()).map(follows).collect();
    for run in dropped.split_mut(|follows| !follows) {
        run.fill(run.len() >= (FEWEST_CARDS - 2) * columns);
    }
    let mut dropped = dropped.into_iter();
    entries.retain(|_| dropped.next() == Some(false));
}

/// The number at `start`. In `7*x - 35`, it is negative.
fn scan(text: &str, start: usize, commas: Commas) -> Option<(Numeral<'_>, &str)> {
    let (mut numeral, rest) = Numeral::scan(&text[start..], commas)?;
    numeral.negative ^= text[..start].ends_with("x - ");
    Some((numeral, rest))
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let rest = pieces.map(|piece| {
        let last = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        last.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(last)
    });
    first.into_iter().chain(rest).collect()
}
