//! The grammar: reads any one line, word by word, and explains what is wrong with it.

use std::str::FromStr;

use crate::{ParseError, Technique};

const DEPTH: &str = "a whole number from -9223372036854775808 to 9223372036854775807";
const STEP: &str = "a whole number from 1 to 18446744073709551615";

/// What a line holds.
pub(crate) enum Content {
    /// A blank line or a comment.
    Nothing,
    /// The last line of one of the puzzle's examples: `Result: 0 3 6 9 2 5 8 1 4 7`.
    Result,
    Technique(Technique),
}

/// Reads `text`, which is line `number` without its ending.
pub(crate) fn read(number: usize, text: &str) -> Result<Content, ParseError> {
    let rest = text.trim_start();
    if rest.is_empty() || rest.starts_with('#') {
        Ok(Content::Nothing)
    } else if is_result(rest) {
        Ok(Content::Result)
    } else {
        technique(number, text).map(Content::Technique)
    }
}

fn is_result(text: &str) -> bool {
    text.split_once(':').is_some_and(|(label, cards)| {
        label.trim_end().eq_ignore_ascii_case("result")
            && cards.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == ',')
    })
}

fn technique(number: usize, text: &str) -> Result<Technique, ParseError> {
    let mut words = Words { number, text, rest: text.trim_start() };
    let technique = if words.accept("cut") {
        Technique::Cut(words.number(DEPTH)?)
    } else {
        words.expect("deal", r#""cut" or "deal""#)?;
        if words.accept("into") {
            words.expect("new", r#""new stack""#)?;
            words.expect("stack", r#""stack""#)?;
            Technique::NewStack
        } else {
            words.expect("with", r#""into new stack" or "with increment""#)?;
            words.expect("increment", r#""increment""#)?;
            Technique::Increment(words.number(STEP)?)
        }
    };
    words.expect("", "the end of the line")?;
    Ok(technique)
}

/// Reads exactly one technique. Errors call it line 1.
///
/// ```
/// assert_eq!("cut 3".parse(), Ok(slam_parser::Technique::Cut(3)));
/// ```
impl FromStr for Technique {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        technique(1, text)
    }
}

/// A cursor over the words of a line. `rest` starts at the next word.
struct Words<'a> {
    number: usize,
    text: &'a str,
    rest: &'a str,
}

impl Words<'_> {
    /// Moves past the next word if `read` makes sense of it. After the last word comes `""`.
    fn take<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        let value = read(word)?;
        self.rest = rest.trim_start();
        Some(value)
    }

    fn accept(&mut self, keyword: &str) -> bool {
        self.take(|word| word.eq_ignore_ascii_case(keyword).then_some(())).is_some()
    }

    fn expect(&mut self, keyword: &str, expected: &'static str) -> Result<(), ParseError> {
        if self.accept(keyword) { Ok(()) } else { Err(self.error(expected)) }
    }

    fn number<T: FromStr>(&mut self, expected: &'static str) -> Result<T, ParseError> {
        self.take(|word| word.replace('−', "-").parse().ok()).ok_or_else(|| self.error(expected))
    }

    fn error(&self, expected: &'static str) -> ParseError {
        let column = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        ParseError::unexpected(self.number, column, expected, self.rest.trim_end())
    }
}
