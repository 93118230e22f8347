//! The numbers in a program's output.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::model::Arithmetic;
use crate::numeral::{Form, Grouping, Numeral, Token, tokens};
use crate::quote::excerpt_around;

/// A log's numbers, modulo the deck size. Each is known by its index.
pub(super) struct Log {
    text: String,
    grouping: Grouping,
    size: i64,
    pub(super) values: Vec<i64>,
    /// Where each stands in the text.
    starts: Vec<u32>,
    /// The first and the last index of each value.
    spans: FxHashMap<i64, [u32; 2]>,
}

/// The value of a fraction or a `NaN`, which equals no right value.
pub(super) const NOT_WHOLE: i64 = -1;

impl Log {
    /// A printed deck goes on in even steps, so it says no more than its top card and that step,
    /// and would match anything. It is read as those two numbers.
    #[expect(clippy::cast_possible_truncation, reason = "the text is under 4 GiB")]
    pub(super) fn new(text: &str, m: Arithmetic) -> Self {
        const FEWEST_CARDS: usize = 4;
        let grouping = Grouping::COMMAS.fitting(text).unwrap_or(Grouping::NONE);
        let (mut values, mut starts) = (vec![], vec![]);
        let (mut last, mut last_start, mut step, mut cards) = (0, 0, 0, 0);
        for (Range { start, .. }, token) in tokens(text, grouping) {
            let value = match token {
                Token::Timing => continue,
                Token::Number(it) | Token::Coefficient(it) if it.form() != Form::Fraction => {
                    signed(text, start, it).residue(m.size)
                }
                _ => NOT_WHOLE,
            };
            let gap = m.natural(value - last);
            let is_a_new_list = text[last_start..start].contains(['\n', '[']);
            cards = match cards {
                _ if is_a_new_list => 1,
                2.. if gap == step && gap != 0 => cards + 1,
                0 | FEWEST_CARDS.. => 1,
                _ => 2,
            };
            (last, last_start, step) = (value, start, gap);
            if cards < FEWEST_CARDS {
                values.push(value);
                starts.push(start as u32);
            } else if cards == FEWEST_CARDS {
                values.splice(values.len() - 2.., [step]);
                starts.pop();
            }
        }
        let mut spans = FxHashMap::default();
        for (index, &value) in (0..).zip(&values) {
            spans.entry(value).or_insert([index; 2])[1] = index;
        }
        Self { text: text.to_owned(), grouping, size: m.size, values, starts, spans }
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    pub(super) fn first(&self, value: i64) -> Option<usize> {
        Some(self.spans.get(&value)?[0] as usize)
    }

    pub(super) fn last(&self, value: i64) -> Option<usize> {
        Some(self.spans.get(&value)?[1] as usize)
    }

    /// The number as it is written, unless it is a word such as `NaN`.
    fn numeral(&self, index: usize) -> Option<Numeral<'_>> {
        let start = self.starts[index] as usize;
        Some(signed(&self.text, start, Numeral::scan(&self.text[start..], self.grouping)?.0))
    }

    /// Its value on another deck.
    pub(super) fn residue(&self, index: usize, m: Arithmetic) -> i64 {
        let is_ours = m.size == self.size;
        self.numeral(index).filter(|_| !is_ours).map_or(self.values[index], |it| it.residue(m.size))
    }

    /// What stands on its line before it, and from it on, as far as a reader would look.
    fn context(&self, index: usize) -> (&str, &str) {
        const BYTES: usize = 400;
        let (before, after) = self.text.split_at(self.starts[index] as usize);
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(BYTES))..];
        let after = &after[..after.floor_char_boundary(BYTES)];
        let ends = ['\n', '\r'];
        (before.rsplit(ends).next().unwrap_or(""), after.split(ends).next().unwrap_or(""))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The indexes of the numbers that start in this stretch of the text.
    pub(super) fn within(&self, bytes: Range<usize>) -> Range<usize> {
        let index = |byte| self.starts.partition_point(|&start| (start as usize) < byte);
        index(bytes.start)..index(bytes.end)
    }

    /// The indexes of the numbers on the lines below this one.
    pub(super) fn below(&self, index: usize) -> Range<usize> {
        let end = self.starts[index] as usize + self.context(index).1.len();
        self.within(end..self.text.len())
    }

    /// Its line, fit to show, with the number `secret` hidden.
    pub(super) fn quote(&self, index: usize, secret: &str) -> String {
        let above = &self.text[..self.starts[index] as usize];
        let line = above.matches(['\n', '\r']).count() - above.matches("\r\n").count() + 1;
        let (before, after) = self.context(index);
        excerpt_around(line, before, after, secret)
    }
}

/// In `7*x - 35`, the number is negative.
fn signed<'a>(text: &str, start: usize, mut numeral: Numeral<'a>) -> Numeral<'a> {
    numeral.negative ^= text[..start].ends_with("x - ");
    numeral
}
