//! Says what a line of an output is.

use super::{Found, Value};
use crate::Part;
use crate::numeral::{Grouping, Token, tokens};
use crate::quote::line_end;

const PART_WORDS: [&str; 3] = ["part", "star", "task"];
const PART_NUMBERS: [(&str, Part); 4] =
    [("1", Part::One), ("one", Part::One), ("2", Part::Two), ("two", Part::Two)];
const ANSWER_WORDS: [&str; 3] = ["answer", "result", "solution"];
const SEPARATORS: &str = ":=-–—→|│,*#_'\"[]()⭐🎄";

pub(super) enum Kind {
    /// A value, and the part that its label names.
    Result(Found, Option<Part>),
    /// A label with no value.
    Label(Part),
    /// A timing, a ruled line or a blank one.
    Filler,
    /// Anything else that has a number.
    Numbers,
    Words,
}

pub(super) fn kind_of(line: &str) -> Kind {
    let line = without_the_day(line);
    let plain = if line.contains('(') { &without_remarks(&line) } else { &line };
    let (before, part, after) = split_at_a_label(plain);
    if let Some(found) = lone_value(after).filter(|_| is_all_allowed(before)) {
        return Kind::Result(found, part);
    }
    let (before_the_label, _, after_the_label) = split_at_a_label(&line);
    let is_a_number = |(_, token)| matches!(token, Token::Number(_) | Token::Coefficient(_));
    if [before_the_label, after_the_label]
        .iter()
        .any(|it| tokens(it, Grouping::NONE).any(is_a_number))
    {
        return Kind::Numbers;
    }
    let is_ruled =
        |c: char| c.is_whitespace() || "-=_*#+|~()".contains(c) || matches!(c, '─'..='╿');
    let has_a_timing = tokens(plain, Grouping::NONE).any(|it| matches!(it.1, Token::Timing));
    if has_a_timing || plain.chars().all(is_ruled) {
        return Kind::Filler;
    }
    part.filter(|_| is_all_allowed(before) && is_all_allowed(after))
        .map_or(Kind::Words, Kind::Label)
}

/// The one value of `text`, if all the rest is allowed beside it.
fn lone_value(text: &str) -> Option<Found> {
    let grouping = [Grouping::COMMAS, Grouping::SPACES].into_iter().find_map(|it| it.fitting(text));
    let (at, value) = tokens(text, grouping.unwrap_or(Grouping::NONE))
        .find_map(|(at, token)| Some((at, Value::of(token)?)))?;
    let (before, after) = (&text[..at.start], text[at.end..].trim_end().trim_end_matches('.'));
    // A traceback may quote `part1 == 5` or `part1 = result[5]`, and those are code.
    let is_code = before
        .split_once('=')
        .is_some_and(|(_, rest)| rest.starts_with("= ") || rest.contains(char::is_alphabetic));
    let is_alone = !is_code && is_all_allowed(before) && is_all_allowed(after);
    is_alone.then(|| Found { value, text: line_end(&text[at]) })
}

/// Whether `text` has only separators, known words, and timings with one word before each.
fn is_all_allowed(text: &str) -> bool {
    let (mut rest, mut from) = (String::new(), 0);
    for (at, _) in tokens(text, Grouping::NONE).filter(|it| matches!(it.1, Token::Timing)) {
        let before = text[from..at.start].trim_end().trim_end_matches([':', '=']);
        rest.extend([before.trim_end_matches(char::is_alphabetic), " "]);
        from = at.end;
    }
    rest += &text[from..];
    // A `>` is allowed only as the head of an arrow.
    if rest.contains('>') {
        rest = rest.replace("->", " ").replace("=>", " ");
    }
    let is_known = |word: &str| {
        ["", "for"].iter().chain(&ANSWER_WORDS).any(|it| it.eq_ignore_ascii_case(word))
    };
    rest.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c)).all(is_known)
}

fn without_the_day(line: &str) -> String {
    let day = starts_of_words(line).find_map(|at| {
        let rest = after("22", after("day", &line[at..])?.trim_start())?;
        Some([&line[..at], " ", rest].concat())
    });
    day.unwrap_or_else(|| line.to_owned())
}

/// The line with its round brackets emptied. `Some(5)` is how Rust spells a value.
fn without_remarks(line: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0_usize);
    for c in line.replace("Some(", " ").replace("Ok(", " ").chars() {
        depth = depth.saturating_sub((c == ')').into());
        kept.extend((depth == 0).then_some(c));
        depth += usize::from(c == '(');
    }
    kept
}

/// What stands before the first label of the `line`, the part that it names, and what follows it.
pub(super) fn split_at_a_label(line: &str) -> (&str, Option<Part>, &str) {
    let split = starts_of_words(line).find_map(|at| {
        let mut first_words = PART_WORDS.iter().chain(&ANSWER_WORDS);
        let (first, rest) = first_words.find_map(|it| Some((it, after(it, &line[at..])?)))?;
        let rest = rest.trim_start().trim_start_matches([' ', '_', '-', '#']);
        let (part, rest) = PART_NUMBERS.iter().find_map(|it| Some((it.1, after(it.0, rest)?)))?;
        // `part1(5)` calls a function. `Answer 2: 7` names a part, but `answer 2` is a result.
        let is_a_label = if PART_WORDS.contains(first) {
            !rest.starts_with(|c: char| c.is_alphanumeric() || c == '(' || c == '[')
        } else {
            rest.trim_start().starts_with([':', '='])
        };
        is_a_label.then_some((&line[..at], Some(part), rest))
    });
    split.unwrap_or(("", None, line))
}

fn starts_of_words(line: &str) -> impl Iterator<Item = usize> {
    let letters = line.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_alphabetic());
    letters.map(|(at, _)| at).filter(|&at| !line[..at].ends_with(char::is_alphabetic))
}

/// The rest of `text`, if that starts with `word` in capitals or not.
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
