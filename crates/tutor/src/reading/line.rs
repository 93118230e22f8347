//! Says what each line of an output is.

use std::iter::repeat_n;

use super::{Found, Label, Value};
use crate::Part;
use crate::numeral::{Grouping, Token, tokens};
use crate::quote::line_end;

const PART_WORDS: [&str; 3] = ["part", "star", "task"];
const PART_NUMBERS: [(&str, Part); 4] =
    [("1", Part::One), ("one", Part::One), ("2", Part::Two), ("two", Part::Two)];
const ANSWER_WORDS: [&str; 3] = ["answer", "result", "solution"];

pub(super) enum Kind {
    Result(Found),
    LabelAlone(Part),
    Timing,
    Text,
}

/// The lines of `output`, without blank ones and rules. A label alone is put on the values below it.
pub(super) fn all(output: &str) -> impl Iterator<Item = Kind> {
    let is_of_a_rule =
        |c: char| c.is_whitespace() || "-=_*#+|~".contains(c) || matches!(c, '─'..='╿');
    let (mut end, mut heading) = (0, None);
    output.split_inclusive(['\n', '\r']).filter_map(move |line| {
        end += line.len();
        let mut kind = (!line.chars().all(is_of_a_rule)).then(|| kind_of(line, end))?;
        match &mut kind {
            Kind::LabelAlone(part) => heading = Some(Label::Part(*part)),
            Kind::Result(Found { label: label @ (Label::None | Label::Word(_)), .. }) => {
                *label = heading.unwrap_or(*label);
            }
            _ => heading = None,
        }
        Some(kind)
    })
}

/// What the `line` is, which ends at the byte `end` of the output.
fn kind_of(line: &str, end: usize) -> Kind {
    let line = if line.contains('(') { &without_remarks(line) } else { line };
    let (part, rest) = after_a_label(line).unzip();
    let rest = rest.unwrap_or(line);
    let grouping = [Grouping::COMMAS, Grouping::SPACES].into_iter().find_map(|it| it.fitting(rest));

    // Take the value and any timings out, and see what else there is.
    let (mut value, mut has_a_timing, mut between, mut from) = (None, false, String::new(), 0);
    for (at, token) in tokens(rest, grouping.unwrap_or(Grouping::NONE)) {
        between.extend([&rest[from..at.start], " "]);
        from = at.end;
        match Value::of(token) {
            _ if matches!(token, Token::Timing) => has_a_timing = true,
            Some(first) if value.is_none() => value = Some((first, at)),
            _ => return Kind::Text,
        }
    }
    between += &rest[from..];
    let words = between.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let known = |word| ANSWER_WORDS.into_iter().find(|it| it.eq_ignore_ascii_case(word));
    let answer_words: Option<Vec<_>> = words.map(known).collect();
    let Some(answer_words) = answer_words else {
        return if has_a_timing && value.is_none() { Kind::Timing } else { Kind::Text };
    };

    match (value, part) {
        // A traceback may quote `assert part1 == 5`, and an operator is no punctuation.
        (Some((value, at)), _) if !rest[..at.start].ends_with(" == ") => {
            let word = answer_words.first().map_or(Label::None, |word| Label::Word(word));
            let label = part.map_or(word, Label::Part);
            let (text, start) = (line_end(&rest[at.clone()]), end - rest.len());
            let at = start + at.start..start + at.end;
            Kind::Result(Found { value, text, at, label, is_assumed: false })
        }
        (None, _) if has_a_timing => Kind::Timing,
        (None, Some(part)) => Kind::LabelAlone(part),
        _ => Kind::Text,
    }
}

/// The line with spaces for all that is in round brackets. `Some(5)` is how Rust spells a value.
fn without_remarks(line: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0_usize);
    for c in line.replace("Some(", "     ").replace("Ok(", "   ").chars() {
        depth = depth.saturating_sub((c == ')').into());
        kept.extend(if depth == 0 { repeat_n(c, 1) } else { repeat_n(' ', c.len_utf8()) });
        depth += usize::from(c == '(');
    }
    kept
}

/// The first part that the `line` names, and what follows that name.
fn after_a_label(line: &str) -> Option<(Part, &str)> {
    let letters = line.match_indices(|c: char| c.is_ascii_alphabetic()).map(|(at, _)| at);
    letters.filter(|&at| !line[..at].ends_with(char::is_alphabetic)).find_map(|at| {
        let mut first_words = PART_WORDS.iter().chain(&ANSWER_WORDS);
        let (first, rest) = first_words.find_map(|it| Some((it, after(it, &line[at..])?)))?;
        let rest = rest.trim_start().trim_start_matches([' ', '_', '-', '#']);
        let (part, rest) = PART_NUMBERS.iter().find_map(|it| Some((it.1, after(it.0, rest)?)))?;
        // `part1(5)` calls a function. `Answer 2: 7` names a part, but `answer 2` is a result.
        let is_a_label = if PART_WORDS.contains(first) {
            !rest.starts_with(|c: char| c.is_alphanumeric() || c == '(')
        } else {
            rest.trim_start().starts_with([':', '='])
        };
        is_a_label.then_some((part, rest))
    })
}

/// The rest of `text`, if that starts with `word` in capitals or not.
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
