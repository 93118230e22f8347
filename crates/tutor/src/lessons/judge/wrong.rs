//! Findings about a wrong result.

use super::{Evidence, Judgement, causes};
use crate::blocks::say;
use crate::check::remark_on_its_form;
use crate::model::Edit;
use crate::model::edit::Miscount;
use crate::model::words::describe_all;
use crate::reading::Found;
use crate::{Block, Case, LessonId, Mistake, Next, Part};

pub(super) fn known_mistakes(runs: &Evidence) -> Option<Judgement> {
    let case @ Case { question, lesson, .. } = &runs.failed.case;
    runs.failed.result()?;
    let Evidence { failed, telling, later, .. } = runs;
    let mut sets = causes::fitting(causes::suspects(failed, telling), failed, telling);
    // If nothing in the lines fits, try the mistakes of the lesson `repeat`, with its runs too.
    let all = [&telling[..], later].concat();
    let most_shuffles = all.iter().map(|it| it.case.question.times).max()?;
    let is_in_repeating = sets.is_empty() && most_shuffles > 1;
    if is_in_repeating {
        let suspects = Edit::to_the_power(question.times).into_iter().map(|it| vec![it]).collect();
        sets = causes::fitting(suspects, failed, &all);
    }
    let likeliest = sets.first()?;
    // No later lesson's formula need be kept from someone who has written it already.
    let taking = Some(*lesson).filter(|_| !is_in_repeating);
    let describe = |sets| describe_all(sets, *question, case.lines().len(), taking);
    let show = |set: &Vec<Mistake>| Mistake::joined(set).into_block();

    // What the lesson is about is likelier than what fits by the way.
    let own = sets.iter().take_while(|set| causes::is_the_lessons(set, case)).count();
    let (first, rest) = sets.split_at(if own == 0 { sets.len() } else { own });
    let (first, rest) = (describe(first), describe(rest));
    let in_the_runs = if telling.len() == 1 { "in this case" } else { "here and in other runs" };
    let mut blocks = vec![match first.len() {
        1 if likeliest.len() == 1 => say!("A known mistake gives the same result {in_the_runs}:"),
        1 => say!("These known mistakes together give the same result {in_the_runs}:"),
        count => say!("Each of these {count} known mistakes gives the same result {in_the_runs}:"),
    }];
    blocks.extend(first.iter().map(show));
    if !rest.is_empty() {
        blocks.push(say!(
            "Look there first, since that is what this lesson is about. These fit too:"
        ));
        blocks.extend(rest.iter().map(show));
    }
    blocks.push(if first.len() + rest.len() == 1 {
        say!("This is a match, not a proof: another bug could do the same.")
    } else if causes::can_be_told_apart(&sets, runs.failed, &runs.all) {
        say!("Each is a match, not a proof. The lesson's other cases can rule some out.")
    } else {
        say!("Each is a match, not a proof, and these runs cannot tell them apart.")
    });
    if is_in_repeating {
        blocks.push(say!("Your code for many shuffles runs even for one, so look there."));
        return Some(Judgement::new(blocks, Next::Lesson(LessonId::Repeat)));
    }
    blocks.extend(may_be_in_later_code(case).filter(|_| most_shuffles <= 1));
    let next = step_for(likeliest[0], runs);
    // An earlier lesson may not run the faulty code, and would then only send them back.
    if matches!(next, Next::Lesson(other) if other < *lesson) {
        blocks.push(say!("If the lesson below passes, come back to the hints of `{lesson}`."));
    }
    Some(Judgement::new(blocks, next))
}

/// An earlier lesson that is about the mistake, or else the hints of this one.
fn step_for(mistake: Edit, runs: &Evidence) -> Next {
    let case = &runs.failed.case;
    // Whoever has one of these is past the early lessons, whose hints would not help.
    let is_advanced =
        matches!(mistake, causes::BY_ZERO | Edit::Count(Miscount::OneTooMany, _) | Edit::Overflow);
    let helps = |about: &LessonId| *about < case.lesson || is_advanced;
    causes::lesson_about(mistake, case).filter(helps).map_or(runs.hints(), |it| runs.lead_to(it))
}

/// A result that no known mistake gives.
pub(super) fn unexplained(runs: &Evidence) -> Option<Judgement> {
    let Found { value: result, text, .. } = runs.failed.reading.found()?;
    let remark = match result.number() {
        None => Some(say!(
            "The result is not a number. Does your function return one, and does it convert the \
             number in each line from text?"
        )),
        Some(_) if runs.failed.moved_nothing() => {
            Some(say!("The result is the target itself, as if nothing had been shuffled."))
        }
        Some(number) => remark_on_its_form(number),
    };
    let none = match runs.telling.len() {
        1 => say!("None of the mistakes that were tried gives the result {text}."),
        _ => say!(
            "None of the mistakes that were tried gives both {text} and the other runs' results."
        ),
    };
    let mut blocks = Vec::from_iter(remark);
    blocks.push(none);
    if runs.failed.ending.is_a_crash() {
        blocks.push(say!("The program also had an error. Read that first."));
    }
    // A program that has only ever met the puzzle's own numbers may have a fault of any lesson.
    if runs.all.iter().all(|trial| trial.case.question == Part::Two.into()) {
        blocks.push(say!(
            "A run with the puzzle's own numbers cannot tell an overflow from a mistake in the \
             method. Cases with a small deck can."
        ));
        return Some(Judgement::new(blocks, Next::Cases(Part::Two)));
    }
    blocks.extend(may_be_in_later_code(&runs.failed.case));
    if runs.failed.case.lesson == LessonId::FullSize {
        blocks.push(say!(
            "This lesson's hints are only about large numbers. If the lesson `repeat` fails too, the \
             fault is in the method, so mend it there first."
        ));
    }
    Some(Judgement::new(blocks, runs.hints()))
}

/// A learner may come to the early lessons of part 2 with a whole solution.
pub(super) fn may_be_in_later_code(case: &Case) -> Option<Block> {
    let advice = say!(
        "If you have code that turns a shuffle into two numbers, or code for many shuffles, it runs \
         even for this one shuffle, so the fault may be there. To find out, try this case without \
         it. The lessons `one-map` and `repeat` are about that code."
    );
    case.is_early_in_part_two().then_some(advice)
}
