//! Finds the known mistakes that give a program's result in every case that was run.
//!
//! Many mistakes fit one small case. A true cause fits them all, the ones that pass included.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::{Case, Ending, LessonId, Trial, lessons};
use crate::model::attempt::Attempt;
use crate::model::edit::{Miscount, Misreading, WrongDivision, WrongFinish};
use crate::model::fold::{Move, read};
use crate::model::{Arithmetic, Edit};
use crate::numeral::Form;
use crate::{Answer, Part, Question, Technique};

pub(super) const BY_ZERO: Edit = Edit::Division(WrongDivision::ByZero);
const NOT_PRIME: Edit = Edit::Division(WrongDivision::NotPrime);

/// The trials that a cause of `failed` must fit, that one first.
pub(super) fn evidence<'a>(failed: &'a Trial, trials: &'a [Trial]) -> Vec<&'a Trial> {
    let is_cut_short = |trial: &Trial| trial.ending == Ending::Stopped && !trial.has_a_result();
    // A sound program may fail an extra case by the copied formula, whatever else is wrong with it.
    let is_the_formulas =
        |trial: &Trial| trial.case.multiplier() == 1 && fits(&[BY_ZERO], failed, trial);
    let is_excused =
        |trial: &Trial| !trial.case.required && is_the_formulas(trial) && !is_the_formulas(failed);
    let others = trials.iter().filter(|it| *it != failed && !is_cut_short(it) && !is_excused(it));
    [failed].into_iter().chain(others).collect()
}

/// The smallest sets of mistakes that fit all the `evidence`, those of the lesson itself first.
pub(super) fn fitting(failed: &Trial, evidence: &[&Trial]) -> Vec<Vec<Edit>> {
    let mut sets = suspects(failed, evidence);
    sets.retain(|set| evidence.iter().all(|trial| fits(set, failed, trial)));
    let mut sets = sets.into_iter().min_set_by_key(Vec::len);
    for set in &mut sets {
        set.extend(unwrapped(set, failed, evidence));
    }
    let is_the_lessons =
        |&edit: &Edit| lesson_about(edit, &failed.case) == Some(failed.case.lesson);
    sets.sort_by_key(|set| !set.iter().any(is_the_lessons));
    sets
}

/// Whether a case of the lesson that has not been run has different results for these `sets`.
pub(super) fn can_be_told_apart(sets: &[Vec<Edit>], failed: &Trial, trials: &[Trial]) -> bool {
    let lesson = lessons().into_iter().filter(|lesson| lesson.id == failed.case.lesson);
    let cases = lesson.flat_map(|lesson| lesson.cases);
    let mut untried = cases.filter(|case| trials.iter().all(|trial| trial.case != *case));
    untried.any(|case| !sets.iter().map(|set| replay(set, failed, &case)).all_equal())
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
        right.is_ok_and(|right| trial.results.iter().any(|it| it.is(right)))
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
        Edit::Count(Miscount::Truncated, _) | Edit::Overflow => FullSize,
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
fn suspects(failed: &Trial, evidence: &[&Trial]) -> Vec<Vec<Edit>> {
    let question = failed.case.question;
    let target = question.target.cast_signed();
    let mut edits = Edit::all(question);
    edits.retain(|edit| !matches!(edit, Edit::Count(Miscount::Solved, _)));
    // One shuffle too many shows even where one is asked for. But many an input undoes itself,
    // so some card must be seen to move.
    let has_moved = evidence.iter().any(|trial| trial.has_a_result() && !trial.moved_nothing());
    if question.part == Part::Two && question.times <= 1 && has_moved {
        edits.push(Edit::Count(Miscount::OneTooMany, question.times + 1));
    }
    edits.extend([target - 1, target + 1].map(Edit::WrongTarget));
    edits.extend([WrongFinish::SignDropped, WrongFinish::OffByOne].map(Edit::Finish));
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
fn fits(set: &[Edit], failed: &Trial, trial: &Trial) -> bool {
    let m = Arithmetic::exact(trial.case.question.cards);
    let cannot_divide = m.inverse(trial.case.multiplier().cast_signed() - 1) == 0;
    (set.contains(&BY_ZERO) && cannot_divide && trial.broke_down())
        || given(set, failed, trial).is_some()
}

/// The result of `trial` that the `set` gives, wrapped round or not.
fn given(set: &[Edit], failed: &Trial, trial: &Trial) -> Option<Answer> {
    let replayed = replay(set, failed, &trial.case);
    let is_given = |result: &&Answer| {
        let Some(number) = result.0 else { return false };
        let residue = number.residue(trial.case.question.cards.cast_signed());
        (number.form != Form::Fraction || set.iter().any(Edit::makes_fractions))
            && residue.is_some_and(|residue| replayed.contains(&residue))
    };
    // What a right program may print on its way is a mistake only as the last number.
    let most = if set.iter().any(Edit::may_be_on_the_way) { 1 } else { usize::MAX };
    trial.results.iter().rev().take(most).find(is_given).copied()
}

/// The mistake in the last remainder, if any result of the `evidence` is outside the deck.
fn unwrapped(set: &[Edit], failed: &Trial, evidence: &[&Trial]) -> Option<Edit> {
    let laps = evidence.iter().filter_map(|trial| {
        let value = given(set, failed, trial)?.0?.value;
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
