//! Walks through a text, line by line.

use std::{iter, mem};

use crate::general::{self, Content};
use crate::{Line, ParseError, Technique, exact};

/// Reads a whole shuffle.
///
/// # Errors
///
/// At the first line that is not a technique, or if there are no techniques.
pub fn parse(text: &str) -> Result<Vec<Line>, ParseError> {
    // A real input has 100 lines, and then this is the only allocation.
    let mut all = Vec::with_capacity(100);
    for line in lines(text) {
        all.push(line?);
    }
    Ok(all)
}

/// Reads a shuffle lazily, in constant memory: [`parse`] without the list.
///
/// Each line that is not blank, a comment or a `Result:` gives one item, so reading can go on after
/// an error. A text with no such line gives one error.
#[inline]
pub fn lines(text: &str) -> impl Iterator<Item = Result<Line, ParseError>> + Clone {
    Lines { text, rest: text.as_bytes(), number: 0, silent: true }
}

/// The text of line `number`, counted as [`Line`] and [`ParseError`] count, to show with an error.
///
/// ```
/// assert_eq!(slam_parser::line_text("cut 1\r\rcat 3\r", 3), Some("cat 3"));
/// ```
#[must_use]
pub fn line_text(text: &str, number: usize) -> Option<&str> {
    let split = |rest| Some(rest).filter(|rest: &&str| !rest.is_empty()).map(split_line);
    let mut all = iter::successors(split(text), |&(_, rest)| split(rest));
    Some(all.nth(number.checked_sub(1)?)?.0)
}

/// The first line and the lines after it. Any line may start with a byte-order mark, as joining
/// two files leaves one in the middle.
fn split_line(text: &str) -> (&str, &str) {
    let (line, ending) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    let rest = ending.strip_prefix("\r\n").or(ending.get(1..)).unwrap_or("");
    (line.trim_start_matches('\u{feff}'), rest)
}

#[derive(Clone)]
struct Lines<'a> {
    text: &'a str,
    /// The end of `text` that is still to read. It starts at the start of a line.
    rest: &'a [u8],
    number: usize,
    /// Whether nothing has been yielded yet.
    silent: bool,
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, ParseError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.number += 1;
        if let Some((technique, rest)) = exact::read(self.rest) {
            self.rest = rest;
            self.silent = false;
            return Some(Ok(Line::new(self.number, technique)));
        }
        let silent = mem::take(&mut self.silent);
        if self.rest.is_empty() && !silent {
            return None;
        }
        let (read, number, rest) =
            untidy(self.number, &self.text[self.text.len() - self.rest.len()..]);
        (self.number, self.rest) = (number, rest.as_bytes());
        match read {
            Some(read) => Some(read.map(|technique| Line::new(number, technique))),
            None => silent.then(|| Err(ParseError::empty())),
        }
    }
}

/// Reads on from line `number` to a technique or a fault. Gives that, its line and the text after.
#[cold]
fn untidy(
    mut number: usize,
    mut text: &str,
) -> (Option<Result<Technique, ParseError>>, usize, &str) {
    let mut result = None;
    while !text.is_empty() {
        let line;
        (line, text) = split_line(text);
        match general::read(number, line) {
            Ok(Content::Nothing) => {}
            Ok(Content::Result) => result = Some(number),
            Ok(Content::Technique(technique)) => {
                let several = result.map(|result| ParseError::several_examples(number, result));
                return (Some(several.map_or(Ok(technique), Err)), number, text);
            }
            Err(error) => return (Some(Err(error)), number, text),
        }
        number += 1;
    }
    (None, number, text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Exact lines and near misses, with numbers on both sides of the fast path's limit.
    const TEXT: &str = concat!(
        "((cut|deal with increment) -?[0-9]{1,11}(\n|\r\n)|deal into new stack(\n|\r\n)",
        "|(cut|CUT|deal with increment|deal into new stack|#)[ \t]?[-+−]?[0-9]{0,21}[ /:\r\n]{0,2}",
        "|.{0,3}){0,8}",
    );

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(22), ..ProptestConfig::default() })]

        #[test]
        fn the_fast_path_agrees_with_the_grammar(text in TEXT) {
            let mut expected: Vec<_> = (1..)
                .map_while(|number| Some((number, line_text(&text, number)?)))
                .filter_map(|(number, line)| match general::read(number, line) {
                    Ok(Content::Technique(technique)) => Some(Ok(Line::new(number, technique))),
                    other => other.err().map(Err),
                })
                .collect();
            if expected.is_empty() {
                expected.push(Err(ParseError::empty()));
            }
            prop_assert_eq!(lines(&text).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn the_fast_path_takes_every_line_of_a_real_input() {
        for line in ["cut 9999", "cut -1", "deal with increment 75", "deal into new stack"] {
            for ending in ["", "\n", "\r\n"] {
                let text = format!("{line}{ending}");
                let (technique, rest) = exact::read(text.as_bytes()).unwrap();
                assert_eq!((technique.to_string().as_str(), rest.len()), (line, 0));
            }
        }
    }
}
