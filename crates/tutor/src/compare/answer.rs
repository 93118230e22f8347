//! Finds the answer in a log, right or wrong.

use itertools::Itertools;

use super::log::Log;
use super::proof::{WRONG_ANSWERS, is_long, proves, weigh};
use crate::Line;
use crate::check::smallest_sets;
use crate::model::Edit;
use crate::model::route::Routes;
use crate::numeral::Form;
use crate::results::{Passage, Results};

/// With no label, a short answer counts only among this many of the last numbers.
const LAST_NUMBERS: usize = 8;

/// What a log gives as its result, by the same rules as a program's output for a case.
pub(super) struct Claims {
    /// The index of the right answer, perhaps not wrapped round, if it stands out.
    pub(super) right: Option<usize>,
    /// The index of a number that is called the answer, and is not.
    pub(super) wrong: Option<usize>,
}

impl Claims {
    pub(super) fn new(log: &Log, routes: &Routes, lines: &[Line]) -> Self {
        let question = routes.attempt.question;
        let other_answer = question.other_part().answer(lines).ok();
        let Results { passages, are_labelled } =
            Results::of(log.text(), question.part, other_answer);
        let counted = passages.iter().flat_map(|it| log.within(it.range())).sorted().collect_vec();
        let counts = |at: &usize| counted.binary_search(at).is_ok();
        let is_right = |&at: &usize| is_exactly(log, routes, at);

        // In part 1 the right answer also turns up by chance, so there it must be in its place.
        let is_telling = proves(weigh(routes.m, routes.answer, log.len()));
        let is_in_place =
            |at: &usize| counts(at) && (are_labelled || at + LAST_NUMBERS >= log.len());
        let sightings = || log.values.iter().positions(|&value| value == routes.answer);
        // One that is printed as it should be comes before one that is not wrapped round.
        let right =
            sightings().rev().filter(|at| is_telling || is_in_place(at)).max_by_key(is_right);

        let called = passages.iter().filter_map(Passage::called_the_answer);
        let called = called.filter(|(_, it)| other_answer.is_none_or(|other| !it.is(other)));
        let called = called.flat_map(|(start, _)| log.within(start..start + 1)).collect_vec();
        // Rows may all be labelled so, and then each is only as far as the log got.
        let is_final = called.len() == 1 || sightings().any(|at| is_right(&at));
        let is_wrong = is_final && !sightings().any(|at| counts(&at) && is_right(&at));
        let wrong = called.first().copied().filter(|&at| is_wrong && is_in_full(log, routes, at));
        Self { right, wrong }
    }
}

pub(super) fn is_exactly(log: &Log, routes: &Routes, at: usize) -> bool {
    log.numeral(at).is_some_and(|numeral| numeral.saturated() == routes.answer)
}

/// Whether the number cannot be the right answer, cut off with the log or rounded for printing.
fn is_in_full(log: &Log, routes: &Routes, at: usize) -> bool {
    let digits: String = log.context(at).1.chars().filter(char::is_ascii_digit).collect();
    !routes.answer.to_string().starts_with(&digits)
        && log.numeral(at).is_none_or(|it| it.form() != Form::Rounded)
}

/// The wrong answer and the mistakes that give it: the `labelled` one, or else a last number that
/// only one mistake explains.
pub(super) fn wrong(
    log: &Log,
    routes: &Routes,
    lines: &[Line],
    labelled: Option<usize>,
) -> Option<(usize, Vec<Vec<Edit>>)> {
    let causes = |at, most| {
        let number = log.numeral(at).map(Into::into);
        number.map_or(vec![], |it| smallest_sets(lines, routes.attempt.question, it, most))
    };
    if let Some(at) = labelled {
        return Some((at, causes(at, usize::MAX)));
    }
    let last = log.values.iter().rposition(|&value| is_long(routes.m, value));
    let last = last.filter(|&at| proves(weigh(routes.m, log.values[at], WRONG_ANSWERS)))?;
    let causes = causes(last, 1);
    let is_innocent = causes.is_empty() || causes.iter().flatten().any(Edit::may_be_on_the_way);
    (!is_innocent).then_some((last, causes))
}
