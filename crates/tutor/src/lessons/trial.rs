//! One run of a program on one case.

use super::Case;
use crate::numeral::Form;
use crate::reading::{self, Reading, Value};
use crate::{Ending, Run};

/// A row for each line of a real input is a few thousand bytes.
const MANY_BYTES: usize = 100_000;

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
    /// How the run ended. Its messages count only if it has no result.
    pub ending: Ending,
    /// The line that says that some file is not there, if it has no result.
    pub missing_file: Option<String>,
    pub(super) reading: Reading,
    /// Whether its standard error, read as an output, has a result.
    pub(super) has_one_in_its_errors: bool,
    pub(super) has_printed_much: bool,
}

impl Trial {
    /// Reads a program's `run` on `case`.
    #[must_use]
    pub fn new(case: &Case, run: &Run) -> Self {
        let read = |run| reading::read(run, &case.lines(), case.question, case.expected);
        let (reading, errors) = (read(run), Run::new(run.errors(), "", run.seen));
        let has_no_result = reading.found().is_none();
        let mut messages = run.errors().lines().chain(run.output().lines());
        let missing_file = messages.find(|line| line.to_lowercase().contains("no such file"));
        let ending = match reading.found() {
            Some(_) => run.seen,
            None if case.is_huge() => run.ending_on_the_huge_deck(),
            None => run.ending(),
        };
        Self {
            case: case.clone(),
            ending,
            missing_file: missing_file.filter(|_| has_no_result).map(str::to_owned),
            reading,
            has_one_in_its_errors: read(&errors).found().is_some(),
            has_printed_much: run.output().len() + run.errors().len() > MANY_BYTES,
        }
    }

    /// Whether its result is the expected number.
    #[must_use]
    pub fn passed(&self) -> bool {
        matches!(self.reading, Reading::Right(_))
    }

    /// Whether it has no result, though it is not known to have failed or to have been stopped.
    #[must_use]
    pub fn is_unclear(&self) -> bool {
        !self.has_a_result() && self.ending == Ending::Finished
    }

    /// Whether it printed a result for this part, right or wrong.
    #[must_use]
    pub fn has_a_result(&self) -> bool {
        self.result().is_some()
    }

    pub(super) fn result(&self) -> Option<Value> {
        self.reading.found().map(|found| found.value)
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
