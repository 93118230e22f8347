//! Which numbers in a program's output may be its result. `test` and `compare` both ask here.
//!
//! 1. What is labelled as the other part's is never a result.
//! 2. If some line ends in a label and one whole number, only lines with a label count.
//! 3. Otherwise any number on the last ten lines that have numbers counts.
//!
//! A label is a part's name, such as `Part 1`, `part one`, `Star 1` or `Task 1`, or else the word
//! "answer" or "solution". Some programs call a step on the way an "answer" too, so under rule 2
//! their last line of numbers also counts.

use std::ops::Range;

use itertools::Itertools;

use crate::numeral::{Commas, numbers};
use crate::{Answer, Part};

const LAST_LINES: usize = 10;
/// A line with this many numbers is a printed deck, which holds every number and so says nothing.
const DECK: usize = 1000;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

const PART_WORDS: [&str; 3] = ["part", "star", "task"];
const PART_NUMBERS: [(&str, Part); 4] =
    [("1", Part::One), ("one", Part::One), ("2", Part::Two), ("two", Part::Two)];
const ANSWER_WORDS: [&str; 2] = ["answer", "solution"];

/// The passages of an output whose numbers count.
pub(crate) struct Results<'a> {
    /// The likeliest comes last.
    pub(crate) passages: Vec<Passage<'a>>,
    /// Whether the program itself said which they are, as in rule 2.
    pub(crate) are_labelled: bool,
}

impl<'a> Results<'a> {
    /// `output` has no colour codes. `other_answer` is the other part's right answer: a program
    /// that calls that "the answer" has not yet said which number is this part's.
    pub(crate) fn of(output: &'a str, part: Part, other_answer: Option<u64>) -> Self {
        let may_count = |it: &Passage| it.owner(output).is_none_or(|owner| owner == part);
        let labelled = passages(output).filter(|it| it.is_labelled() && may_count(it));
        let labelled = labelled.filter(Passage::is_readable).collect_vec();
        let settles_it = |passage: &Passage| {
            let Some((_, answer)) = passage.called_the_answer() else { return false };
            let is_the_others = other_answer.is_some_and(|other| answer.is(other));
            answer.is_whole() && (passage.part.is_some() || !is_the_others)
        };
        let last = passages(output).rev().filter(|it| it.is_readable() && may_count(it));
        let mut last = last.take(LAST_LINES).collect_vec();
        last.reverse();
        if !labelled.iter().any(settles_it) {
            return Self { passages: last, are_labelled: false };
        }
        let names_the_part = labelled.iter().any(|it| it.part.is_some() && settles_it(it));
        let afterwards = last.pop().filter(|it| !names_the_part && !it.is_labelled());
        Self { passages: afterwards.into_iter().chain(labelled).collect(), are_labelled: true }
    }
}

/// A line or, where a line names a part, what stands before that name or after it.
#[derive(Clone, Copy)]
pub(crate) struct Passage<'a> {
    /// Where its text starts in the output.
    start: usize,
    text: &'a str,
    /// The whole line that it is on.
    pub(crate) line: &'a str,
    /// The part that is named just before it.
    part: Option<Part>,
}

/// Every passage of `output`, from the top down.
pub(crate) fn passages(output: &str) -> impl DoubleEndedIterator<Item = Passage<'_>> {
    let start_of = |text: &str| text.as_ptr().addr() - output.as_ptr().addr();
    output.split(LINE_ENDS).flat_map(move |line| {
        let (mut before, mut rest, mut part) = (vec![], line, None);
        while let Some((name, named)) = find_part(rest) {
            before.push(Passage { start: start_of(rest), text: &rest[..name.start], line, part });
            (rest, part) = (&rest[name.end..], Some(named));
        }
        before.into_iter().chain([Passage { start: start_of(rest), text: rest, line, part }])
    })
}

impl Passage<'_> {
    /// Where it stands in the output.
    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = Answer> {
        answers(self.text, Commas::of(self.text))
    }

    /// Whether `number` is there. `7 987` and `7,987` may each be one number or two.
    pub(crate) fn has(&self, number: u64) -> bool {
        let apart = answers(self.text, Commas::Separate);
        let as_one = self.text.trim_start_matches([':', '=']).parse().ok();
        self.numbers().chain(apart).chain(as_one).any(|it| it.is(number))
    }

    /// Whether it has numbers, and is no deck.
    pub(crate) fn is_readable(&self) -> bool {
        (1..DECK).contains(&numbers(self.text, Commas::Separate).take(DECK).count())
    }

    /// The part whose it is: the one named before it, or alone on the line above.
    pub(crate) fn owner(&self, output: &str) -> Option<Part> {
        if self.part.is_some() {
            return self.part;
        }
        let above = output[..self.start].trim_end().rsplit(LINE_ENDS).next()?;
        let (name, part) = find_part(above)?;
        let is_bare = |text: &str| !text.contains(char::is_alphanumeric);
        (is_bare(&above[..name.start]) && is_bare(&above[name.end..])).then_some(part)
    }

    /// If it ends in a label and one number: where that starts in the output, and what it is.
    pub(crate) fn called_the_answer(&self) -> Option<(usize, Answer)> {
        let label_end = self.answer_word_end().or(self.part.map(|_| 0))?;
        let after = &self.text[label_end..];
        let (start, _) = numbers(after, Commas::Group).next()?;
        let between: String = after[..start].chars().filter(|it| it.is_alphanumeric()).collect();
        if !between.is_empty() && !between.eq_ignore_ascii_case("is") {
            return None;
        }
        let number = after[start..].trim_end_matches(|it| " \t.,;!|*".contains(it));
        Some((self.start + label_end + start, number.parse().ok()?))
    }

    fn is_labelled(&self) -> bool {
        self.part.is_some() || self.answer_word_end().is_some()
    }

    /// Where the last "answer" or "solution" ends.
    fn answer_word_end(&self) -> Option<usize> {
        word_starts(self.text).rev().find_map(|start| {
            let rest = ANSWER_WORDS.iter().find_map(|word| after(word, &self.text[start..]))?;
            Some(self.text.len() - rest.len())
        })
    }
}

fn answers(text: &str, commas: Commas) -> impl Iterator<Item = Answer> {
    numbers(text, commas).map(|(_, numeral)| Answer(numeral.map(Into::into)))
}

/// Where `text` first names a part, and which.
fn find_part(text: &str) -> Option<(Range<usize>, Part)> {
    word_starts(text).find_map(|start| {
        let rest = PART_WORDS.iter().find_map(|word| after(word, &text[start..]))?;
        let rest = rest.trim_start_matches([' ', '_', '-', '#']);
        let (rest, part) =
            PART_NUMBERS.iter().find_map(|&(number, part)| Some((after(number, rest)?, part)))?;
        let is_all = !rest.starts_with(char::is_alphanumeric);
        is_all.then_some((start..text.len() - rest.len(), part))
    })
}

fn word_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let is_letter = |at: usize| text.as_bytes()[at].is_ascii_alphabetic();
    (0..text.len()).filter(move |&at| is_letter(at) && (at == 0 || !is_letter(at - 1)))
}

/// The rest of `text`, if that starts with `word` in capitals or not.
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
