//! The rule that picks a run's one result from its lines.

use super::line::{Kind, kind_of, split_at_a_label};
use super::{Found, Reading};
use crate::{Ending, Line, Part, Question, Run};

/// Reads a `run` that should have answered the `question` about `lines` with `expected`.
pub(crate) fn read(run: &Run, lines: &[Line], question: Question, expected: u64) -> Reading {
    // 1. Result lines with this part's label give the result, however the run ended.
    let mut results = labelled(run, question.part);
    if let Some(first) = results.next() {
        let all_agree = results.all(|other| other.value == first.value);
        return if all_agree { judged(first, expected) } else { Reading::Disagreement };
    }

    // 2. Otherwise, if the run ended well, the last line is the result, if no other has a number.
    let other = question.part.other();
    let other_answer = question.other_part().answer(lines).ok().filter(|&it| it != expected);
    let rest = Rest::of(run, other, other_answer);
    if let Some(last) = rest.last.filter(|_| run.seen == Ending::Finished) {
        return match last {
            Kind::Result(found, _) if rest.is_alone => judged(found, expected),
            _ => Reading::Nothing,
        };
    }

    // There is no result, but it helps to know if the other part has one.
    let others = labelled(run, other).next().or(rest.other_parts_result);
    others.map_or(Reading::Nothing, |found| Reading::OtherPartOnly(found.value))
}

fn lines_of(run: &Run) -> impl Iterator<Item = &str> {
    run.output().split(['\n', '\r']).filter(|line| !line.is_empty())
}

fn labelled(run: &Run, part: Part) -> impl Iterator<Item = Found> {
    let candidates = lines_of(run).filter(|line| split_at_a_label(line).1.is_some());
    candidates.filter_map(move |line| match kind_of(line) {
        Kind::Result(found, label) if label == Some(part) => Some(found),
        _ => None,
    })
}

/// The lines that are left once timings, and the other part's label and result, are skipped.
struct Rest {
    last: Option<Kind>,
    /// Whether none of those before the last has a number.
    is_alone: bool,
    other_parts_result: Option<Found>,
}

impl Rest {
    fn of(run: &Run, other: Part, other_answer: Option<u64>) -> Self {
        let mut rest = Self { last: None, is_alone: true, other_parts_result: None };
        // With no label, the other part's result is known by its value, and is skipped only once.
        let mut unseen_answer = other_answer;
        let mut is_under_its_label = false;
        for line in lines_of(run) {
            let kind = match kind_of(line) {
                Kind::Filler | Kind::Result(_, Some(_)) => continue,
                Kind::Label(part) if part == other => {
                    is_under_its_label = true;
                    continue;
                }
                Kind::Result(found, None) if unseen_answer.is_some_and(|it| found.value.is(it)) => {
                    (rest.other_parts_result, unseen_answer) = (Some(found), None);
                    is_under_its_label = false;
                    continue;
                }
                // Whatever stands right under the other part's label is not this part's result.
                Kind::Result(..) if is_under_its_label => Kind::Numbers,
                kind => kind,
            };
            is_under_its_label = false;
            if matches!(rest.last.replace(kind), Some(Kind::Result(..) | Kind::Numbers)) {
                return Self { is_alone: false, ..rest };
            }
        }
        rest
    }
}

fn judged(found: Found, expected: u64) -> Reading {
    if found.value.is(expected) {
        return Reading::Right(found);
    }
    // `print(7, 987)` gives what looks like one number, with its digits in groups.
    if found.text.split(' ').any(|group| group.parse() == Ok(expected)) {
        return Reading::Nothing;
    }
    Reading::Wrong(found)
}
