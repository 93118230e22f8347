//! The rule that picks a run's one result from its lines.

use std::collections::HashSet;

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

/// What the lines without this part's label have shown so far.
#[derive(Default)]
struct Unlabelled {
    /// The last that is not skipped, and how many such there are.
    last: Option<Kind>,
    count: usize,
    other_parts_result: Option<Value>,
    /// The forms in which the expected number has stood.
    right_forms: HashSet<Label>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(run: &'a Run, lines: &[Line], question: Question, expected: u64) -> Self {
        let other_answer = question.other_part().answer(lines).ok().filter(|&it| it != expected);
        Self { run, part: question.part, expected, other_answer }
    }

    /// The lines that are labelled with this part come first, however the run ended.
    pub(crate) fn read(self) -> Reading {
        let (mut labelled, mut rest) = (None::<Found>, Unlabelled::default());
        for kind in line::all(self.run.output()) {
            match kind {
                Kind::Result(found) if found.label == Label::Part(self.part) => match labelled {
                    Some(first) if first.value != found.value => return Reading::Disagreement,
                    _ => labelled = Some(found),
                },
                _ => self.note(kind, &mut rest),
            }
        }
        labelled.map_or_else(|| self.by_the_last_line(rest), |found| self.judged(found))
    }

    fn note(self, kind: Kind, rest: &mut Unlabelled) {
        match &kind {
            Kind::Result(found) if self.is_the_other_parts(found) => {
                rest.other_parts_result = Some(found.value);
                // Part 2 comes after part 1, so other numbers above part 1's are its working.
                if self.part == Part::Two {
                    rest.last.take_if(|it| !matches!(it, Kind::Result(it) if self.is_right(it)));
                }
                return;
            }
            Kind::LabelAlone(part) if *part != self.part => return,
            Kind::Text if self.run.seen != Ending::Finished => return,
            Kind::Timing => return,
            Kind::Result(found) if self.is_right(found) => rest.right_forms.extend([found.label]),
            _ => {}
        }
        (rest.last, rest.count) = (Some(kind), rest.count + 1);
    }

    fn by_the_last_line(self, rest: Unlabelled) -> Reading {
        let found = match rest.last {
            Some(Kind::Result(found)) if self.run.seen == Ending::Finished => found,
            Some(_) => return Reading::Nothing,
            None => {
                return rest.other_parts_result.map_or(Reading::Nothing, Reading::OtherPartOnly);
            }
        };
        // A bare number yields to any form, since it may be a timing below `Answer: 7`.
        let is_bare = found.label == Label::None;
        let has_a_rival = rest.right_forms.iter().any(|&form| form == found.label || is_bare);
        if has_a_rival && !self.is_right(&found) {
            return Reading::Disagreement;
        }
        self.judged(Found { is_assumed: is_bare && rest.count > 1, ..found })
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

    fn is_right(self, found: &Found) -> bool {
        found.value.is(self.expected)
    }

    fn is_the_other_parts(self, found: &Found) -> bool {
        found.label == Label::Part(self.part.other())
            || self.other_answer.is_some_and(|it| found.value.is(it))
    }
}
