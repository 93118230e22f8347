//! The rule that picks a run's one result.

use itertools::Itertools;

use super::passage::{self, Label, Passage, Placed};
use super::{Ending, Found, Rank, Reading, Run};
use crate::quote::{first_and_last_lines, line_end};
use crate::{Line, Part, Question};

/// So many lines with numbers, counted from the end, may hold a result that was not recognised.
const LAST_LINES: usize = 10;

/// A run, and the numbers that its question is about.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    run: &'a Run,
    question: Question,
    expected: u64,
    /// The right answer to the other part, for the same input.
    other_answer: Option<u64>,
}

/// Where the expected number is, in a run whose result it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stray {
    UnderTheOtherLabel,
    InTheOutput,
    InTheErrors,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(run: &'a Run, lines: &[Line], question: Question, expected: u64) -> Self {
        let other_answer = question.other_part().answer(lines).ok();
        Self { run, question, expected, other_answer: other_answer.filter(|&it| it != expected) }
    }

    pub(crate) fn read(self) -> Reading {
        let result = self.result();
        if let Some(found) = result.clone().filter(|found| found.value.is(self.expected)) {
            return Reading::Right(found);
        }
        if let Some(sighting) = self.expected_near_the_end() {
            let from = result.map_or(sighting, |found| found.at.start.min(sighting));
            let line_start = self.run.output[..from].rfind(['\n', '\r']).map_or(0, |at| at + 1);
            return Reading::Unclear(first_and_last_lines(&self.run.output[line_start..], 5, 5));
        }
        let Some(found) = result else {
            let other = self.other_parts_result();
            return other.map_or(Reading::Nothing, |(_, value)| Reading::OtherPartOnly(value));
        };
        // Part 2 comes after part 1, so what stands above part 1's result is part 1's working.
        if self.question.part == Part::Two
            && !found.is_labelled()
            && let Some((other, value)) = self.other_parts_result()
            && found.at.start < other.start
        {
            return Reading::OtherPartOnly(value);
        }
        Reading::Wrong(found)
    }

    /// Where the expected number is, if it is anywhere.
    pub(crate) fn stray(self) -> Option<Stray> {
        if let Some(passage) = passage::all(self.run).find(|it| it.has(self.expected)) {
            let is_ours = self.rank(&passage).is_some();
            return Some(if is_ours { Stray::InTheOutput } else { Stray::UnderTheOtherLabel });
        }
        let errors = Run::pasted(&self.run.errors);
        passage::all(&errors).any(|it| it.has(self.expected)).then_some(Stray::InTheErrors)
    }

    /// The last number on the last of the best labelled lines.
    fn result(self) -> Option<Found> {
        let mut best: Option<(Rank, Passage, Placed)> = None;
        // A label with no number, as in `Result: not found`, rules out lesser labels above it.
        let mut least = Rank::Unlabelled;
        for (rank, passage) in self.ours() {
            if rank < least || best.as_ref().is_some_and(|(best, ..)| rank <= *best) {
                continue;
            }
            match self.counted(&passage).pop() {
                Some(value) => best = Some((rank, passage, value)),
                None if passage.has_a_timing() || self.has_the_other_answer(&passage) => {}
                None => least = rank,
            }
        }
        let (rank, passage, (at, value)) = best?;
        let is_alone = self.ours().flat_map(|(_, it)| self.counted(&it)).nth(1).is_none();
        let (text, line) = (line_end(&self.run.output[at.clone()]), line_end(passage.line));
        // After a crash or a hang, the last of several bare numbers may be only a step on the way.
        let is_meant = rank > Rank::Unlabelled || is_alone || self.run.ending == Ending::Finished;
        let found = Found { value, at, text, line, rank, is_alone };
        (is_meant && !self.is_disputed(&passage)).then_some(found)
    }

    /// Whether a passage holds numbers against each other, and does not show that they agree.
    /// Then nothing says which is the program's own.
    fn is_disputed(self, passage: &Passage) -> bool {
        let values = self.counted(passage).into_iter().map(|(_, value)| value).collect_vec();
        passage.compares() && !(values.len() > 1 && values.iter().all_equal())
    }

    /// Where a late line has the expected number, unless a labelled number below overrules it.
    fn expected_near_the_end(self) -> Option<usize> {
        let with_numbers = self.ours().filter(|(_, it)| !self.counted(it).is_empty());
        for (rank, passage) in with_numbers.take(LAST_LINES) {
            if passage.has(self.expected) {
                return Some(passage.start_of(passage.line));
            }
            let is_a_number = |(_, value): &Placed| value.number().is_some();
            if rank > Rank::Unlabelled && self.counted(&passage).iter().any(is_a_number) {
                return None;
            }
        }
        None
    }

    /// The last value that is labelled as the other part's, or is that part's right answer.
    fn other_parts_result(self) -> Option<Placed> {
        passage::all(self.run).find_map(|passage| {
            let is_the_others = self.rank(&passage).is_none();
            let mut values = passage.values(self.other_answer).into_iter();
            values.rfind(|value| is_the_others || self.is_the_other_answer(value))
        })
    }

    /// The passages that are not labelled as the other part's, from the last up.
    fn ours(self) -> impl Iterator<Item = (Rank, Passage<'a>)> {
        passage::all(self.run).filter_map(move |passage| Some((self.rank(&passage)?, passage)))
    }

    fn rank(self, passage: &Passage) -> Option<Rank> {
        match passage.label {
            Label::None => Some(Rank::Unlabelled),
            Label::Answer => Some(Rank::Answer),
            Label::Part(part) => (part == self.question.part).then_some(Rank::ThisPart),
        }
    }

    /// The values of a passage, less the other part's answer and the questions' own numbers.
    fn counted(self, passage: &Passage) -> Vec<Placed> {
        let is_asked = |question: Question, (_, value): &Placed| {
            [question.cards, question.times, question.target].iter().any(|&it| value.is(it))
        };
        let is_the_others =
            |it: &Placed| self.is_the_other_answer(it) || is_asked(self.question.other_part(), it);
        let mut values = passage.values(self.other_answer);
        if passage.label != Label::Part(self.question.part)
            && values.iter().any(|it| self.is_the_other_answer(it))
        {
            values.retain(|it| !is_the_others(it));
        }
        // If only known numbers are left, as in `Card 2019 is at 2019`, the last must be meant.
        let last = values.last().cloned();
        let questions = [self.question, self.question.part.into()];
        values
            .retain(|it| !is_the_others(it) && !questions.iter().any(|&asked| is_asked(asked, it)));
        if values.is_empty() { Vec::from_iter(last) } else { values }
    }

    fn has_the_other_answer(self, passage: &Passage) -> bool {
        passage.values(self.other_answer).iter().any(|it| self.is_the_other_answer(it))
    }

    fn is_the_other_answer(self, (_, value): &Placed) -> bool {
        self.other_answer.is_some_and(|other| value.is(other))
    }
}
