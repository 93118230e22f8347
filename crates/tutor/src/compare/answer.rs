//! Finds the answer in a log, right or wrong.

use itertools::Itertools;

use super::log::Log;
use super::proof::{is_long, proves, weigh};
use crate::check::smallest_sets;
use crate::model::Edit;
use crate::model::route::Routes;
use crate::numeral::Form;
use crate::{Answer, Line};

/// A result is looked for among this many of the last candidates.
const REACH: usize = 2000;
/// More numbers than single mistakes give, those on a right program's way aside.
const WRONG_ANSWERS: usize = 1 << 20;

/// The index of the right answer, if it stands out: in part 1, it also turns up by chance.
pub(super) fn right(log: &Log, routes: &Routes) -> Option<usize> {
    let is_telling = proves(weigh(routes.m, routes.answer, log.len()));
    let stands_out =
        |&at: &usize| is_telling || at + 8 >= log.len() || is_labelled(log, routes, at);
    let all = log.values.iter().positions(|&value| value == routes.answer).rev().take(REACH);
    // One that is printed as it should be comes before one that is negative or not wrapped round.
    all.filter(stands_out).max_by_key(|&at| is_exactly(log, routes, at))
}

pub(super) fn is_exactly(log: &Log, routes: &Routes, at: usize) -> bool {
    log.numeral(at).is_some_and(|numeral| numeral.saturated() == routes.answer)
}

/// The index of the one number that is called the answer, where the right one appears nowhere.
pub(super) fn labelled_wrong(log: &Log, routes: &Routes) -> Option<usize> {
    let tail = log.len().saturating_sub(REACH)..log.len();
    let at = tail.filter(|&at| is_labelled(log, routes, at)).exactly_one().ok()?;
    let mut right = log.values.iter().positions(|&value| value == routes.answer);
    let written = log.context(at).1.trim_end();
    let digits: String = written.chars().filter(char::is_ascii_digit).collect();
    // The right one may be cut off with the log, rounded for printing, or followed by other words.
    let is_whole = written.parse::<Answer>().is_ok()
        && !routes.answer.to_string().starts_with(&digits)
        && log.numeral(at).is_none_or(|it| it.form() != Form::Rounded);
    (is_whole && !right.any(|at| is_exactly(log, routes, at))).then_some(at)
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

/// Whether the words just before the number call it the answer to this part.
fn is_labelled(log: &Log, routes: &Routes, at: usize) -> bool {
    let before = log.context(at).0.chars().filter(char::is_ascii_alphanumeric);
    let before: String = before.map(|letter| letter.to_ascii_lowercase()).collect();
    let (ours, before) =
        (format!("part{}", routes.attempt.question.part), before.trim_end_matches("is"));
    let of_the_other_part = before.contains("part") && !before.contains(&ours);
    !of_the_other_part && ["answer", "solution", &ours].iter().any(|it| before.ends_with(it))
}
