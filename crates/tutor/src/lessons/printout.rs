//! Reads what a program printed for one case, given the numbers that the case is about.

use itertools::Itertools;

use super::{Case, Ending};
use crate::numeral::{Commas, numbers};
use crate::results::{Passage, Results, passages};
use crate::{Answer, Part, Question};

/// The day of the puzzle, which programs print as a heading.
const DAY: u64 = 22;

/// Where the expected number is in the output, a printed deck aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    AmongTheResults,
    LabelledAsTheOtherParts,
    Elsewhere,
    Nowhere,
}

pub(super) struct Printout<'a> {
    case: &'a Case,
    output: &'a str,
    ending: Ending,
    /// The right answer to the other part, for the same input.
    other_answer: Option<u64>,
    /// The passages that count.
    counted: Results<'a>,
    /// All their numbers.
    numbers: Vec<Answer>,
}

impl<'a> Printout<'a> {
    /// `output` has no colour codes.
    pub(super) fn new(case: &'a Case, output: &'a str, ending: Ending) -> Self {
        let other_answer = case.question.other_part().answer(&case.lines()).ok();
        let counted = Results::of(output, case.question.part, other_answer);
        let numbers = counted.passages.iter().flat_map(Passage::numbers).collect();
        Self { case, output, ending, other_answer, counted, numbers }
    }

    /// Whether the program itself said which numbers count.
    pub(super) fn is_labelled(&self) -> bool {
        self.counted.are_labelled
    }

    pub(super) fn has_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub(super) fn expected(&self) -> Expected {
        let has_it = |it: &Passage| it.is_readable() && it.has(self.case.expected);
        if self.right_passage().is_some() {
            Expected::AmongTheResults
        } else if passages(self.output).any(|it| self.is_the_other_parts(&it) && has_it(&it)) {
            Expected::LabelledAsTheOtherParts
        } else if passages(self.output).any(|it| has_it(&it)) {
            Expected::Elsewhere
        } else {
            Expected::Nowhere
        }
    }

    /// The numbers that may be the program's result, the likeliest last.
    pub(super) fn results(&self) -> Vec<Answer> {
        if self.right_passage().is_some() {
            return vec![Answer(Some(self.case.expected.cast_signed().into()))];
        }
        if self.own_numbers().next().is_some() {
            return self.own_numbers().collect();
        }
        if self.is_labelled() {
            return self.numbers.clone();
        }
        if self.ending != Ending::Finished {
            return vec![];
        }
        // It ended well, and printed nothing new. A card that never moved is at the target.
        let may_be_meant = |it: &Answer| {
            it.is(self.case.question.target)
                || (self.is_the_other_answer(it) && !self.ends_on_the_target())
        };
        self.numbers.iter().copied().filter(may_be_meant).collect()
    }

    /// Whether there is a result for the other part, and nothing that may be one for this part.
    pub(super) fn has_only_the_other_part(&self) -> bool {
        let may_have_this_part = self.right_passage().is_some()
            || self.is_labelled()
            || self.ends_on_the_target()
            || self.own_numbers().next().is_some();
        !may_have_this_part
            && (self.numbers.iter().any(|it| self.is_the_other_answer(it))
                || passages(self.output).any(|it| self.is_the_other_parts(&it)))
    }

    /// The line that the result was read from, if other numbers follow it.
    pub(super) fn line_in_doubt(&self) -> Option<&'a str> {
        let labelled = self.counted.passages.last().filter(|_| self.is_labelled());
        let read = self.right_passage().or(labelled)?;
        let mut on_its_line = read.numbers().skip_while(|it| !it.is(self.case.expected)).skip(1);
        let mut below = numbers(&self.output[read.range().end..], Commas::Separate);
        (on_its_line.next().is_some() || below.next().is_some()).then_some(read.line)
    }

    /// The last passage that counts and has the expected number.
    fn right_passage(&self) -> Option<&Passage<'a>> {
        self.counted.passages.iter().rfind(|passage| passage.has(self.case.expected))
    }

    /// The numbers that count, without those that any program may print: the numbers of the case
    /// and of the puzzle, and the other part's answer.
    fn own_numbers(&self) -> impl Iterator<Item = Answer> {
        let questions: [Question; 3] = [self.case.question, Part::One.into(), Part::Two.into()];
        let asked = questions.into_iter().flat_map(|it| [it.cards, it.times, it.target]);
        let known = asked.chain([DAY]).chain(self.other_answer).collect_vec();
        self.numbers.iter().copied().filter(move |it| !known.iter().any(|&number| it.is(number)))
    }

    fn ends_on_the_target(&self) -> bool {
        let is_the_target = |it: &Answer| it.is(self.case.question.target);
        self.ending == Ending::Finished && self.numbers.last().is_some_and(is_the_target)
    }

    fn is_the_other_answer(&self, number: &Answer) -> bool {
        self.other_answer.is_some_and(|other| number.is(other))
    }

    /// Whether `passage` has numbers under the other part's label.
    fn is_the_other_parts(&self, passage: &Passage) -> bool {
        let other = self.case.question.other_part().part;
        passage.is_readable() && passage.owner(self.output) == Some(other)
    }
}
