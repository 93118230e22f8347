//! Cuts an output into lines, and finds what each is labelled as.

use std::iter;
use std::ops::Range;

use itertools::Itertools;

use super::{Run, Value};
use crate::Part;
use crate::numeral::{Form, Grouping, Token, is_among, tokens};

/// A line with this many numbers is a printed deck, which holds every number and so says nothing.
const DECK: usize = 1000;

const PART_WORDS: [&str; 3] = ["part", "star", "task"];
const PART_NUMBERS: [(&str, Part); 4] =
    [("1", Part::One), ("one", Part::One), ("2", Part::Two), ("two", Part::Two)];
const ANSWER_WORDS: [&str; 3] = ["answer", "solution", "result"];
const TIME_WORDS: [&str; 5] = ["took", "time", "runtime", "elapsed", "duration"];
const COMPARING_WORDS: [&str; 5] = ["expected", "expect", "want", "wanted", "should"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    None,
    /// One of the [`ANSWER_WORDS`].
    Answer,
    Part(Part),
}

/// A line or, where a line names both parts, the stretch of it that belongs to one.
pub(super) struct Passage<'a> {
    pub(super) label: Label,
    /// The whole line that it is on.
    pub(super) line: &'a str,
    /// Its text, before and after a part's name. The digit in that name is no number.
    sides: [&'a str; 2],
    output: &'a str,
}

/// A value, and where it stands in the output.
pub(super) type Placed = (Range<usize>, Value);

/// The passages of a run's output from the last up, without its error messages.
pub(super) fn all(run: &Run) -> impl Iterator<Item = Passage<'_>> {
    let lines = run.output.rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let passages = lines.flat_map(|line| split(&run.output, line));
    // A message has no known end, but no line of one starts with a part's name.
    let is_the_programs = |it: &Passage| {
        let is_resumed = it.start_of(it.line) > run.crash_at && it.starts_with_a_part();
        is_resumed || it.start_of(it.sides[1]) + it.sides[1].len() <= run.crash_at
    };
    let mut passages = passages.filter(is_the_programs).peekable();
    iter::from_fn(move || {
        let mut passage = passages.next()?;
        let labels_it = |above: &Passage| above.is_a_label_alone() && passage.is_a_number_alone();
        if let Some(above) = passages.next_if(labels_it) {
            passage.label = above.label;
        }
        Some(passage)
    })
}

/// The passages of one line, from its end. Each name of a part but the first starts a new one.
fn split<'a>(output: &'a str, line: &'a str) -> impl Iterator<Item = Passage<'a>> {
    let names = words(line).filter_map(|word| part_named(line, word.start)).collect_vec();
    (0..names.len().max(1)).rev().map(move |index| {
        let Some((name, part)) = names.get(index) else {
            let is_the_answer = words(line).any(|word| is_among(&line[word], &ANSWER_WORDS));
            let label = if is_the_answer { Label::Answer } else { Label::None };
            return Passage { label, line, sides: [line, &line[line.len()..]], output };
        };
        let start = if index == 0 { 0 } else { name.start };
        let end = names.get(index + 1).map_or(line.len(), |(next, _)| next.start);
        let sides = [&line[start..name.start], &line[name.end..end]];
        Passage { label: Label::Part(*part), line, sides, output }
    })
}

impl Passage<'_> {
    /// Its numbers, and words such as `None`. A deck has none.
    ///
    /// `7,987` and `7 987` are each one number, but `print(one, two)` may give the second form too.
    /// So spaces group no digits on a line that has the `other_answer`.
    pub(super) fn values(&self, other_answer: Option<u64>) -> Vec<Placed> {
        let apart = self.values_in(Grouping::NONE);
        if apart.len() < 2 {
            return apart;
        }
        let has_both = apart.iter().any(|(_, it)| other_answer.is_some_and(|other| it.is(other)));
        let (text, spaces) = (self.sides.join("|"), (!has_both).then_some(Grouping::SPACES));
        let grouping = iter::once(Grouping::COMMAS).chain(spaces).find_map(|it| it.fitting(&text));
        grouping.map_or(apart, |it| self.values_in(it))
    }

    /// Whether `number` is there, with its digits grouped or not.
    pub(super) fn has(&self, number: u64) -> bool {
        let (grouped, apart) = (self.values(None), self.values_in(Grouping::NONE));
        grouped.iter().chain(&apart).any(|(_, value)| value.is(number))
    }

    pub(super) fn has_a_timing(&self) -> bool {
        self.tokens(Grouping::NONE).any(|(_, token)| matches!(token, Token::Timing))
    }

    /// Whether it holds one number against another, as `5 != 7` and `5 (expected 7)` do.
    pub(super) fn compares(&self) -> bool {
        self.sides.iter().any(|side| side.contains("!=")) || self.find(&COMPARING_WORDS).is_some()
    }

    /// Where `text`, which is a piece of the output, starts in it.
    pub(super) fn start_of(&self, text: &str) -> usize {
        text.as_ptr().addr() - self.output.as_ptr().addr()
    }

    /// Its words, without a part's name.
    fn words(&self) -> impl Iterator<Item = &str> {
        self.sides.iter().flat_map(|side| words(side).map(|word| &side[word]))
    }

    /// Where in the output it first has one of these `known` words.
    fn find(&self, known: &[&str]) -> Option<usize> {
        self.words().find(|word| is_among(word, known)).map(|word| self.start_of(word))
    }

    /// Its tokens, and where they stand in the output. `took 0.002` is a timing with no unit.
    fn tokens(&self, grouping: Grouping) -> impl Iterator<Item = (Range<usize>, Token<'_>)> {
        let mut time_word = self.find(&TIME_WORDS);
        let all = self.sides.into_iter().flat_map(move |side| {
            let start = self.start_of(side);
            tokens(side, grouping).map(move |(at, token)| (start + at.start..start + at.end, token))
        });
        all.map(move |(at, token)| {
            let follows_the_word = time_word.take_if(|word| *word < at.start).is_some();
            let is_a_fraction = matches!(token, Token::Number(it) if it.form() == Form::Fraction);
            (at, if follows_the_word && is_a_fraction { Token::Timing } else { token })
        })
    }

    fn values_in(&self, grouping: Grouping) -> Vec<Placed> {
        let numbers = self.tokens(grouping).filter(|(at, _)| !self.names_the_day(at));
        let values = numbers.filter_map(|(at, token)| Some((at, Value::of(token)?)));
        let values = values.take(DECK).collect_vec();
        if values.len() == DECK { vec![] } else { values }
    }

    /// `Day 22` is a name, as `Part 1` is.
    fn names_the_day(&self, at: &Range<usize>) -> bool {
        let before = &self.output[self.start_of(self.line)..at.start];
        let word_before = || before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next();
        &self.output[at.clone()] == "22" && word_before().is_some_and(|it| is_among(it, &["day"]))
    }

    /// Such as `--- Part 2 ---` or `Part 1 (in 3 ms):`, but not `Skipping part 2`.
    fn is_a_label_alone(&self) -> bool {
        let is_a_heading = || {
            self.line.trim_end().ends_with(':')
                || self
                    .words()
                    .all(|word| is_among(word, &ANSWER_WORDS) || is_among(word, &["day"]))
        };
        self.label != Label::None && is_a_heading() && self.values(None).is_empty()
    }

    fn starts_with_a_part(&self) -> bool {
        part_named(self.line, 0).is_some()
    }

    fn is_a_number_alone(&self) -> bool {
        self.label == Label::None && self.values(None).len() == 1
    }
}

/// If a part's name stands at this `start` in the line: where all of it is, and the part.
fn part_named(line: &str, start: usize) -> Option<(Range<usize>, Part)> {
    let mut first_words = PART_WORDS.iter().chain(&ANSWER_WORDS);
    let (first, rest) = first_words.find_map(|it| Some((it, after(it, &line[start..])?)))?;
    let rest = rest.trim_start_matches([' ', '_', '-', '#']);
    let (rest, part) =
        PART_NUMBERS.iter().find_map(|&(number, part)| Some((after(number, rest)?, part)))?;
    // `Answer 2: 7` names a part, but `answer 2` is a result.
    let is_a_name = if PART_WORDS.contains(first) {
        !rest.starts_with(char::is_alphanumeric)
    } else {
        rest.trim_start().starts_with([':', '='])
    };
    is_a_name.then_some((start..line.len() - rest.len(), part))
}

/// Where each run of letters stands.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    words.map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

/// The rest of `text`, if that starts with `word` in capitals or not.
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
