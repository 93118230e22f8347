//! One run of a program on one case.

use super::Case;
use crate::numeral::Form;
use crate::reading::{Reader, Reading, Stray, Value, missing_file};
use crate::{Ending, Run};

/// What a program did on one [`Case`].
///
/// ```
/// use slam_tutor::{Run, Trial, lessons, text};
///
/// let cases = lessons().remove(0).cases;
/// let trials = [
///     Trial::new(&cases[0], &Run::pasted("Part 1: 7988")),
///     Trial::new(&cases[1], &Run::pasted("Part 1: 2016")),
/// ];
/// assert!(!trials[0].passed() && trials[1].passed());
/// assert!(text(&trials[0].judge(&trials).blocks).contains("stack-off-by-one"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The case that it was given.
    pub case: Case,
    /// How the run ended.
    pub ending: Ending,
    pub(super) reading: Reading,
    pub(super) stray: Option<Stray>,
    /// The error message, if it could not find some file.
    pub(super) missing_file: Option<String>,
}

impl Trial {
    /// Reads a program's `run` on `case`.
    #[must_use]
    pub fn new(case: &Case, run: &Run) -> Self {
        let reader = Reader::new(run, &case.lines(), case.question, case.expected);
        Self {
            case: case.clone(),
            ending: run.ending(),
            reading: reader.read(),
            stray: reader.stray(),
            missing_file: missing_file(run).map(str::to_owned),
        }
    }

    /// Whether its result is the expected number.
    #[must_use]
    pub fn passed(&self) -> bool {
        matches!(self.reading, Reading::Right(_))
    }

    /// Whether the expected number may be its result, or only a step on the way.
    #[must_use]
    pub fn is_unclear(&self) -> bool {
        matches!(self.reading, Reading::Unclear(_))
    }

    /// Whether it printed a result for this part, right or wrong.
    #[must_use]
    pub fn has_a_result(&self) -> bool {
        self.result().is_some()
    }

    pub(super) fn result(&self) -> Option<Value> {
        self.reading.found().map(|found| found.value)
    }

    /// Whether that is surely meant as its result, and is no report from along the way.
    pub(super) fn gave_a_result(&self) -> bool {
        let is_meant = self.passed() || self.ending == Ending::Finished;
        self.reading.found().is_some_and(|found| is_meant || found.is_labelled())
    }

    /// Whether it ended in an error with no result, or in something like `NaN`.
    pub(super) fn broke_down(&self) -> bool {
        self.result().map_or(self.ending.is_a_crash(), |value| value.number().is_none())
    }

    /// Whether its result is the target itself.
    pub(super) fn moved_nothing(&self) -> bool {
        self.result().is_some_and(|value| value.is(self.case.question.target))
    }

    /// Whether it went as the copied formula does on cuts alone, where that divides by 0.
    pub(super) fn looks_like_the_formulas(&self) -> bool {
        self.case.has_cuts_alone() && (self.moved_nothing() || self.broke_down())
    }

    /// Whether its result is what a function gives before it is written: 0, -1 or `None`.
    pub(super) fn is_a_placeholder(&self) -> bool {
        match self.reading.found().filter(|_| !self.passed()).map(|found| found.value) {
            Some(Value::Number(it)) => it.form == Form::Whole && [0, -1].contains(&it.value),
            value => value == Some(Value::Missing),
        }
    }
}
