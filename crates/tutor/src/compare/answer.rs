//! Decides whether a log's wrong result is to be reported, and finds the mistakes that give it.

use super::log::Log;
use super::proof::{WRONG_ANSWERS, proves, weigh};
use crate::Line;
use crate::check::smallest_sets;
use crate::model::Edit;
use crate::model::route::Routes;
use crate::reading::{Found, Label, Number};

/// A result that is not the answer.
#[derive(Clone, Copy)]
pub(super) struct WrongResult {
    /// Its index in the log.
    pub(super) at: usize,
    pub(super) is_labelled: bool,
    number: Option<Number>,
}

impl WrongResult {
    /// `None` if it may be the right answer, rounded for printing, or cut off with the log. A
    /// part's label says that the result is whole.
    pub(super) fn new(log: &Log, routes: &Routes, found: &Found) -> Option<Self> {
        let number = found.value.number();
        let may_be_right = |number: Number| {
            let is_its_start = routes.answer.to_string().starts_with(&number.value.to_string());
            (is_its_start && !matches!(found.label, Label::Part(_)))
                || number.is_rounded_from(routes.answer.cast_unsigned())
        };
        let at =
            log.within(found.at.clone()).next().filter(|_| !number.is_some_and(may_be_right))?;
        Some(Self { at, is_labelled: found.label != Label::None, number })
    }

    /// Whether one mistake in reading or folding the `lines` gives it.
    pub(super) fn comes_of_the_lines(self, routes: &Routes, lines: &[Line]) -> bool {
        let sets = self.number.map(|it| smallest_sets(lines, routes.attempt.question, it, 1));
        sets.iter().flatten().flatten().any(Edit::is_to_the_lines)
    }

    /// The mistakes that give it. `None` if it has no label, and may be a piece of right working.
    pub(super) fn causes(
        self,
        log: &Log,
        routes: &Routes,
        lines: &[Line],
    ) -> Option<Vec<Vec<Edit>>> {
        let question = routes.attempt.question;
        let causes =
            |most| self.number.map_or(vec![], |it| smallest_sets(lines, question, it, most));
        if self.is_labelled {
            return Some(causes(usize::MAX));
        }
        if !proves(weigh(routes.m, log.values[self.at], WRONG_ANSWERS)) {
            return None;
        }
        let causes = causes(1);
        let is_innocent = causes.is_empty() || causes.iter().flatten().any(Edit::may_be_on_the_way);
        (!is_innocent).then_some(causes)
    }
}
