//! One run of a program on one case: what it shows, and what to try after it.

use super::printout::{Expected, Printout};
use super::{Case, lessons};
use crate::numeral::plain;
use crate::{Answer, Line, Part, Question, Shuffle, Technique, parse};

/// How a run of a program came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Trial {
    /// Reads what a program printed for `case`.
    #[must_use]
    pub fn new(case: &Case, output: &str, ending: Ending) -> Self {
        let output = plain(output);
        let printout = Printout::new(case, &output, ending);
        Self {
            case: case.clone(),
            ending,
            line_read: printout.line_in_doubt().map(str::to_owned),
            results: printout.results(),
            is_labelled: printout.is_labelled(),
            has_numbers: printout.has_numbers(),
            has_only_the_other_part: printout.has_only_the_other_part(),
            expected: printout.expected(),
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
