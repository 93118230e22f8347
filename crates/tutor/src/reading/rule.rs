//! The rule that picks a run's one result from its lines.

use super::line::{self, Kind};
use super::{Found, Label, Value};
use crate::{Ending, Line, Part, Question, Run};

/// What a run gives as its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Right(Found),
    Wrong(Found),
    /// Several result lines have a claim, and their values differ.
    Disagreement,
    OtherPartOnly(Value),
    Nothing,
}

impl Reading {
    pub(crate) fn found(&self) -> Option<&Found> {
        match self {
            Self::Right(found) | Self::Wrong(found) => Some(found),
            _ => None,
        }
    }
}

/// A run, and the numbers that its question is about.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    run: &'a Run,
    part: Part,
    expected: u64,
    /// The right answer to the other part, for the same input.
    other_answer: Option<u64>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(run: &'a Run, lines: &[Line], question: Question, expected: u64) -> Self {
        let other_answer = question.other_part().answer(lines).ok().filter(|&it| it != expected);
        Self { run, part: question.part, expected, other_answer }
    }

    /// The lines that are labelled with this part come first, however the run ended.
    pub(crate) fn read(self) -> Reading {
        let mut labelled = self.results().filter(|it| it.label == Label::Part(self.part));
        match labelled.next() {
            Some(first) if labelled.all(|it| it.value == first.value) => self.judged(first),
            Some(_) => Reading::Disagreement,
            None => self.by_the_last_line(),
        }
    }

    fn by_the_last_line(self) -> Reading {
        let ended_well = self.run.seen == Ending::Finished;
        let (mut last, mut count, mut others) = (None, 0, None);
        for kind in line::all(self.run.output()) {
            match kind {
                Kind::Result(found) if self.is_the_other_parts(&found) => {
                    others = Some(found.value);
                    // Part 2 comes after part 1, so other numbers above part 1's are its working.
                    let is_right = matches!(&last, Some(Kind::Result(it)) if self.is_right(it));
                    last = last.filter(|_| self.part == Part::One || is_right);
                }
                Kind::LabelAlone(part) if part != self.part => {}
                Kind::Text if !ended_well => {}
                Kind::Timing => {}
                _ => (last, count) = (Some(kind), count + 1),
            }
        }
        match last {
            Some(Kind::Result(found)) if ended_well && self.is_disputed(&found) => {
                Reading::Disagreement
            }
            Some(Kind::Result(found)) if ended_well => {
                self.judged(Found { is_assumed: found.label == Label::None && count > 1, ..found })
            }
            Some(_) => Reading::Nothing,
            None => others.map_or(Reading::Nothing, Reading::OtherPartOnly),
        }
    }

    /// Whether `last` is wrong, and a line of the same form is right. A bare number yields to any
    /// form, since it may be a timing below `Answer: 7`.
    fn is_disputed(self, last: &Found) -> bool {
        let is_alike = |it: &Found| last.label == it.label || last.label == Label::None;
        !self.is_right(last) && self.results().any(|it| self.is_right(&it) && is_alike(&it))
    }

    fn judged(self, found: Found) -> Reading {
        if self.is_right(&found) {
            Reading::Right(found)
        } else if found.text.split(' ').any(|group| group.parse() == Ok(self.expected)) {
            // `print(7, 987)` gives what looks like one number, with its digits in groups.
            Reading::Nothing
        } else {
            Reading::Wrong(found)
        }
    }

    fn results(self) -> impl Iterator<Item = Found> {
        line::all(self.run.output())
            .filter_map(|kind| if let Kind::Result(found) = kind { Some(found) } else { None })
    }

    fn is_right(self, found: &Found) -> bool {
        found.value.is(self.expected)
    }

    /// Where no line has this part's label, any part's label is the other's.
    fn is_the_other_parts(self, found: &Found) -> bool {
        matches!(found.label, Label::Part(_))
            || self.other_answer.is_some_and(|it| found.value.is(it))
    }
}
