//! Finds the known mistakes that give a program's result in every case that was run.
//!
//! Many mistakes fit one small case. A true cause fits them all, the ones that pass included.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use crate::model::attempt::Attempt;
use crate::model::edit::{Miscount, Misreading, WrongDivision, WrongFinish};
use crate::model::fold::{Move, read};
use crate::model::{Arithmetic, Edit};
use crate::numeral::Form;
use crate::reading::Number;
use crate::{Case, LessonId, Part, Question, Technique, Trial};

type Sets = Vec<Vec<Edit>>;

pub(super) const BY_ZERO: Edit = Edit::Division(WrongDivision::ByZero);
const NOT_PRIME: Edit = Edit::Division(WrongDivision::NotPrime);

/// The smallest of the `sets` of mistakes that fit all the `evidence`, the lesson's own first.
pub(super) fn fitting(mut sets: Sets, failed: &Trial, evidence: &[&Trial]) -> Sets {
    sets.retain(|set| evidence.iter().all(|trial| fits(set, failed, trial)));
    let mut sets = sets.into_iter().min_set_by_key(Vec::len);
    for set in &mut sets {
        set.extend(unwrapped(set, failed, evidence));
    }
    sets.retain(|set| !set.is_empty());
    sets.sort_by_key(|set| !is_the_lessons(set, &failed.case));
    sets
}

/// Whether one of the mistakes is what the lesson of this `case` is about.
pub(super) fn is_the_lessons(set: &[Edit], case: &Case) -> bool {
    set.iter().any(|&edit| lesson_about(edit, case) == Some(case.lesson))
}

/// Whether, in a case of the lesson that has not been run, two of the `sets` share no result.
pub(super) fn can_be_told_apart(sets: &[Vec<Edit>], failed: &Trial, trials: &[&Trial]) -> bool {
    let cases = failed.case.lesson.lesson().cases.into_iter();
    let mut untried = cases.filter(|case| trials.iter().all(|trial| trial.case != *case));
    untried.any(|case| {
        let results = sets.iter().map(|set| replay(set, failed, &case)).collect_vec();
        results.iter().array_combinations().any(|[one, other]| one.is_disjoint(other))
    })
}

/// Whether the program gives right results, but with some of the puzzle's numbers for the cases'.
/// If so, this is the first trial that shows it, and the question that was answered there.
pub(super) fn answered_instead<'a>(evidence: &[&'a Trial]) -> Option<(&'a Trial, Question)> {
    // Each number comes from the case, at index 0, or from the puzzle, at index 1.
    let mixed = |case: &Case, (cards, times, target): (usize, usize, usize)| {
        let (both, part) = ([case.question, case.question.part.into()], case.question.part);
        let (cards, times, target) = (both[cards].cards, both[times].times, both[target].target);
        Question { part, cards, times, target }
    };
    let answers = |trial: &Trial, mix| {
        let right = mixed(&trial.case, mix).answer(&trial.case.lines());
        right.is_ok_and(|right| trial.result().is_some_and(|it| it.is(right)))
    };
    let fits = |trial: &Trial, mix| answers(trial, mix) || trial.looks_like_the_formulas();
    let mix = iproduct!(0..2, 0..2, 0..2).find(|&mix| evidence.iter().all(|it| fits(it, mix)))?;
    // With an even count, a lone new stack moves nothing, and many mistakes do that too.
    let shows_it =
        |trial: &&&Trial| answers(trial, mix) && !trial.passed() && !trial.moved_nothing();
    evidence.iter().find(shows_it).map(|&trial| (trial, mixed(&trial.case, mix)))
}

/// The lesson that teaches what a program with this mistake gets wrong in `case`, if one does.
pub(super) fn lesson_about(edit: Edit, case: &Case) -> Option<LessonId> {
    use LessonId::{AnyInput, FullSize, OneCard, Repeat, Shuffle, Techniques, Undo, UndoIncrement};
    use Misreading::{BlankLine, CutSignLost, FirstLineLost, FromTheBottom, LastLineLost};
    let by_part = |one, two| if case.question.part == Part::One { one } else { two };
    // With no deck, each technique is a sum of its own.
    let forwards = if case.lesson == OneCard { OneCard } else { Techniques };
    Some(match edit {
        Edit::Read(CutSignLost | FromTheBottom) => Techniques,
        Edit::Read(FirstLineLost | LastLineLost | BlankLine) => Shuffle,
        Edit::Read(Misreading::ReversedOrder) => by_part(Shuffle, Undo),
        Edit::Read(Misreading::IncrementInverted) | Edit::Division(WrongDivision::Plain) => {
            by_part(forwards, UndoIncrement)
        }
        Edit::SwappedQuestion | Edit::Read(_) => by_part(forwards, Undo),
        Edit::Count(Miscount::Truncated | Miscount::Shifted, _) | Edit::Overflow => FullSize,
        Edit::Count(..) | Edit::StaleMultiplier => Repeat,
        Edit::Series(_) | Edit::Division(_) => AnyInput,
        Edit::WrongTarget(_)
        | Edit::WrongPart
        | Edit::Fold(_)
        | Edit::Deck(_)
        | Edit::Inverse(_)
        | Edit::Finish(_) => return None,
    })
}

/// No mistake but in the last remainder, each mistake alone, and the two of the copied formula.
pub(super) fn suspects(failed: &Trial, evidence: &[&Trial]) -> Sets {
    let question = failed.case.question;
    let mut edits = Edit::suspects(question);
    // A count that is worked out from one answer says nothing about the next.
    edits.retain(|edit| !matches!(edit, Edit::Count(Miscount::Solved, _)));
    // Many an input undoes itself, so to tell one shuffle from two, some card must be seen to move.
    if !evidence.iter().any(|trial| trial.has_a_result() && !trial.moved_nothing()) {
        edits.retain(|edit| question.times > 1 || !matches!(edit, Edit::Count(..)));
    }
    let mut sets = edits.into_iter().sorted().map(|edit| vec![edit]).collect_vec();
    sets.extend([vec![], vec![BY_ZERO, NOT_PRIME]]);

    // On cuts alone, broken cuts look just like the formula. So some cut must be seen to work.
    let is_a_cut = |technique| matches!(technique, Technique::Cut(_));
    let cuts = |trial: &Trial| trial.case.lines().iter().any(|line| is_a_cut(line.technique));
    let cuts_work = evidence.iter().any(|trial| trial.passed() && cuts(trial));
    if !cuts_work && failed.case.lesson != LessonId::AnyInput {
        sets.retain(|set| !set.contains(&BY_ZERO));
    }
    sets
}

/// Whether a program with the `set` of mistakes, as they are in `failed`, may do what `trial` did.
pub(super) fn fits(set: &[Edit], failed: &Trial, trial: &Trial) -> bool {
    let m = Arithmetic::exact(trial.case.question.cards);
    let cannot_divide = m.inverse(trial.case.multiplier().cast_signed() - 1) == 0;
    (set.contains(&BY_ZERO) && cannot_divide && trial.broke_down())
        || given(set, failed, trial).is_some()
}

/// The result of `trial`, if the `set` gives it, wrapped round or not.
fn given(set: &[Edit], failed: &Trial, trial: &Trial) -> Option<Number> {
    let number = trial.result()?.number()?;
    let residue = number.residue(trial.case.question.cards.cast_signed())?;
    let has_its_form = number.form != Form::Fraction || set.iter().any(Edit::makes_fractions);
    (has_its_form && replay(set, failed, &trial.case).contains(&residue)).then_some(number)
}

/// The mistake in the last remainder, if any result of the `evidence` is outside the deck.
fn unwrapped(set: &[Edit], failed: &Trial, evidence: &[&Trial]) -> Option<Edit> {
    let laps = evidence.iter().filter_map(|trial| {
        let value = given(set, failed, trial)?.value;
        Some(value.div_euclid(trial.case.question.cards.cast_signed()))
    });
    match laps.minmax().into_option()? {
        _ if set.contains(&Edit::Overflow) => None,
        (0, 0) => None,
        // A new stack takes a negative position past the other end of the deck.
        (-1, ..=1) => Some(Edit::Finish(WrongFinish::NegativeRemainder)),
        _ => Some(Edit::Finish(WrongFinish::MissingRemainder)),
    }
}

/// Every result that programs with the `set` of mistakes, as they are in `failed`, give for `case`.
fn replay(set: &[Edit], failed: &Trial, case: &Case) -> BTreeSet<i64> {
    let question = case.question;
    let edits = set.iter().filter_map(|edit| edit.carried(failed.case.question, question));
    // A program that has a result for cuts alone has some other way to repeat them than the series.
    let edits = edits.filter(|edit| !(matches!(edit, Edit::Series(_)) && case.has_cuts_alone()));
    let attempt = Attempt { question, edits: &edits.collect_vec() };
    let m = attempt.exact();
    let Some(moves) = Move::all(&case.lines(), m) else { return BTreeSet::new() };
    let moves = read(&moves, attempt.edits);
    let is_looked_up = |target| attempt.has(Edit::WrongTarget(target));
    let target = attempt.targets().into_iter().position(is_looked_up).unwrap_or(0);

    let mut results = BTreeSet::new();
    for answers in attempt.answers(&moves, &attempt.shuffles(&moves)) {
        let result = answers[target];
        let finished = match attempt.edits {
            [Edit::Finish(WrongFinish::OffByOne)] => [result - 1, result + 1],
            [Edit::Finish(WrongFinish::SignDropped)] => [result, -result],
            _ => [result; 2],
        };
        results.extend(finished.map(|it| m.natural(it)));
    }
    results
}
