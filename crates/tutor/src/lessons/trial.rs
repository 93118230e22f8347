//! One run of a program on one case: what it shows, and what to try after it.

use itertools::Itertools;

use super::{Case, lessons};
use crate::numeral::{Commas, numbers, plain};
use crate::results::{Passage, Results, passages};
use crate::{Answer, Line, Part, Question, Shuffle, Technique, parse};

/// How a run of a program came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, and well.
    Finished,
    /// By itself, with an error.
    Crashed,
    /// By itself, with an error that says that a product overflowed.
    Overflowed,
    /// It was still running, and was stopped.
    Stopped,
}

/// What a program did on one [`Case`].
///
/// ```
/// use slam_tutor::{Ending, Trial, lessons, text};
///
/// let cases = lessons().remove(0).cases;
/// let trials = [
///     Trial::new(&cases[0], "Part 1: 7988", Ending::Finished),
///     Trial::new(&cases[1], "Part 1: 2016", Ending::Finished),
/// ];
/// assert!(!trials[0].passed() && trials[1].passed());
/// assert!(text(&trials[0].judge(&trials).blocks).contains("stack-off-by-one"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The case that it was given.
    pub case: Case,
    /// How the run ended, which has no bearing on whether it passed.
    pub ending: Ending,
    /// The line that its result was read from, if other numbers follow and so leave room for doubt.
    pub line_read: Option<String>,
    /// The numbers that may be its result, the likeliest last.
    pub(super) results: Vec<Answer>,
    /// Whether the program itself labelled those.
    pub(super) is_labelled: bool,
    /// Whether any number counts, be it only one from the question.
    pub(super) has_numbers: bool,
    /// Whether all that it gave is the other part's result.
    pub(super) has_only_the_other_part: bool,
    pub(super) expected: Expected,
}

/// Where the expected number is in the output, a printed deck aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    AmongTheResults,
    LabelledAsTheOtherParts,
    Elsewhere,
    Nowhere,
}

/// The day of the puzzle, which programs print as a heading.
const DAY: u64 = 22;

impl Trial {
    /// Reads what a program printed for `case`.
    #[must_use]
    pub fn new(case: &Case, output: &str, ending: Ending) -> Self {
        let (output, question) = (plain(output), case.question);
        let other_answer = question.other_part().answer(&case.lines()).ok();
        let counted = Results::of(&output, question.part, other_answer);
        let is_labelled = counted.are_labelled;
        let right = counted.passages.iter().rfind(|passage| passage.has(case.expected));

        // The numbers of the two questions, and the other part's answer, are no evidence.
        let is_other_answer = |it: &Answer| other_answer.is_some_and(|other| it.is(other));
        let asked = [question, Part::One.into(), Part::Two.into()];
        let asked = asked.iter().flat_map(|it| [it.cards, it.times, it.target, DAY]).collect_vec();
        let all = counted.passages.iter().flat_map(Passage::numbers).collect_vec();
        let mut results = all.clone();
        results.retain(|it| !is_other_answer(it) && !asked.iter().any(|&number| it.is(number)));

        let is_the_others = |it: &Passage| {
            it.is_readable() && it.owner(&output) == Some(question.other_part().part)
        };
        let ends_on_the_target =
            ending == Ending::Finished && all.last().is_some_and(|it| it.is(question.target));
        let may_be_its_own = is_labelled || ends_on_the_target || !results.is_empty();
        let has_the_others =
            all.iter().any(is_other_answer) || passages(&output).any(|it| is_the_others(&it));
        let has_only_the_other_part = right.is_none() && !may_be_its_own && has_the_others;
        let has_numbers = !all.is_empty();
        // Unless there is nothing else: a card that never moved is at the target, for one.
        if results.is_empty() && (is_labelled || ending == Ending::Finished) {
            let may_be_meant = |it: &Answer| is_other_answer(it) && !ends_on_the_target;
            results = all;
            results.retain(|it| is_labelled || it.is(question.target) || may_be_meant(it));
        }

        let expected = if right.is_some() {
            results = vec![Answer(Some(case.expected.cast_signed().into()))];
            Expected::AmongTheResults
        } else if passages(&output).any(|it| is_the_others(&it) && it.has(case.expected)) {
            Expected::LabelledAsTheOtherParts
        } else if passages(&output).any(|it| it.is_readable() && it.has(case.expected)) {
            Expected::Elsewhere
        } else {
            Expected::Nowhere
        };
        let read = right.or(counted.passages.last().filter(|_| is_labelled));
        let line_read = read.filter(|it| is_followed(it, &output, case.expected));
        let line_read = line_read.map(|passage| passage.line.to_owned());
        let case = case.clone();
        Self {
            case,
            ending,
            line_read,
            results,
            is_labelled,
            has_numbers,
            has_only_the_other_part,
            expected,
        }
    }

    /// Whether a number that counts as its result is the expected one.
    #[must_use]
    pub fn passed(&self) -> bool {
        self.expected == Expected::AmongTheResults
    }

    /// Whether it printed a number that may be its result for this part.
    #[must_use]
    pub fn has_a_result(&self) -> bool {
        !self.results.is_empty() && !self.has_only_the_other_part
    }

    /// Whether that number is surely meant as its result, and is no report from along the way.
    pub(super) fn gave_a_result(&self) -> bool {
        self.has_a_result()
            && (self.passed() || self.is_labelled || self.ending == Ending::Finished)
    }

    /// Whether it ended in an error with no result, or in something like `NaN`.
    pub(super) fn broke_down(&self) -> bool {
        match self.results[..] {
            [] => self.ending == Ending::Crashed,
            [.., last] => last.0.is_none(),
        }
    }

    /// Whether its result is the target itself.
    pub(super) fn moved_nothing(&self) -> bool {
        self.results.iter().any(|it| it.is(self.case.question.target))
    }

    /// Whether it went as the copied formula does on cuts alone, where that divides by 0.
    pub(super) fn looks_like_the_formulas(&self) -> bool {
        self.case.multiplier() == 1 && (self.moved_nothing() || self.broke_down())
    }

    /// If this looks like the copied formula on cuts alone, the same case with a new stack added.
    ///
    /// That formula divides by 0 on cuts alone, which no real input has, and then breaks down or
    /// moves nothing. A program that passes the longer case has shown that its cuts are right.
    #[must_use]
    pub fn with_a_new_stack(&self) -> Option<Case> {
        if !self.looks_like_the_formulas() {
            return None;
        }
        let mut lines = self.case.lines();
        lines.push(Line::new(lines.len() + 1, Technique::NewStack));
        self.case.varied(&lines, self.case.question)
    }

    /// After a failure, the cases that help to find its cause, in the order to run them.
    #[must_use]
    pub fn follow_ups(&self) -> Vec<Case> {
        let mut cases = vec![];
        if !self.gave_a_result() {
            // The same input with smaller numbers shows whether their size is the trouble.
            let once = Question { times: self.case.question.times.min(1), ..self.case.question };
            let small = Question { cards: once.cards.min(Part::One.cards()), ..once };
            let smaller = [small, once].into_iter().filter(|&it| it != self.case.question);
            cases.extend(smaller.filter_map(|it| self.case.varied(&self.case.lines(), it)));
        }
        if self.ending != Ending::Stopped || self.has_a_result() {
            let lesson = lessons().into_iter().filter(|lesson| lesson.id == self.case.lesson);
            cases.extend(lesson.flat_map(|lesson| lesson.cases).filter(|it| *it != self.case));
            cases.extend(self.with_a_new_stack());
        }
        cases
    }
}

/// Whether any number stands after the result, which is in `passage`.
fn is_followed(passage: &Passage, output: &str, expected: u64) -> bool {
    let mut on_its_line = passage.numbers().skip_while(|it| !it.is(expected)).skip(1);
    let mut below = numbers(&output[passage.range().end..], Commas::Separate);
    on_its_line.next().is_some() || below.next().is_some()
}

impl Case {
    /// The `a` of one shuffle.
    pub(super) fn multiplier(&self) -> u64 {
        Shuffle::new(&self.lines(), self.question.cards).map_or(0, Shuffle::multiplier)
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        parse(&self.input).unwrap_or_default()
    }

    fn varied(&self, lines: &[Line], question: Question) -> Option<Self> {
        let (input, expected) = (super::as_text(lines), question.answer(lines).ok()?);
        Some(Self { input, question, expected, required: false, ..self.clone() })
    }
}
