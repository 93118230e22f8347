//! Findings about a program for which the deck is too large, or the shuffles too many.

use super::{Evidence, Judgement};
use crate::LessonId::{FullSize, OneCard, OneMap, Repeat, Undo, UndoIncrement};
use crate::blocks::say;
use crate::lessons::experiment::Experiment;
use crate::{Case, Ending, Next, Part, Trial};

/// Even a plain loop does fewer shuffles than this in no time.
const MANY_SHUFFLES: u64 = 1000;
const SMALL: u64 = Part::One.cards();

/// The program's own error says what the huge deck did to it.
pub(super) fn overflow_or_no_memory(runs: &Evidence) -> Option<Judgement> {
    let Trial { case, ending, .. } = runs.failed;
    if !case.is_huge() || runs.failed.has_a_result() {
        return None;
    }
    let (found, lesson) = match ending {
        Ending::Overflowed if case.lesson == OneCard => {
            (say!("A product overflowed: it was too large for its type of number."), OneCard)
        }
        Ending::Overflowed => (
            say!(
                "A product overflowed: on the huge deck, it was too large for its type of number. \
                 The hints of the lesson `{FullSize}` are about that."
            ),
            FullSize,
        ),
        Ending::OutOfMemory if case.question.part == Part::One => (
            say!(
                "The program ran out of memory, or asked for too long a list. It seems that it still \
                 keeps a deck."
            ),
            OneCard,
        ),
        Ending::OutOfMemory if !has_done_the_huge_deck(runs) => (
            say!(
                "The program ran out of memory, or asked for too long a list. The usual reason is \
                 that it still keeps a deck, and the lesson `{OneCard}` shows how to do without."
            ),
            OneCard,
        ),
        Ending::OutOfMemory => (
            say!(
                "The program ran out of memory, though it manages the huge deck in another case. \
                 The usual reason is a list of the positions seen so far, in search of a cycle. The \
                 lesson `{OneMap}` shows what to do instead."
            ),
            OneMap,
        ),
        _ => return None,
    };
    Some(Judgement::new([found], runs.lead_to(lesson)))
}

pub(super) fn wrong_on_the_huge_deck(runs: &Evidence) -> Option<Judgement> {
    runs.of(Experiment::SmallDeck).filter(|small| small.passed() && runs.failed.has_a_result())?;
    // A program that is wrong on some small deck too has another fault.
    if runs.telling.iter().any(|it| !it.case.is_huge() && !it.passed()) {
        return None;
    }
    let found = say!(
        "For this same input, the program is right on {SMALL} cards, and wrong on the huge deck. The \
         usual reasons are a {SMALL} left in the code, and an overflow: a number too large for its type."
    );
    let lesson = if runs.failed.case.lesson == OneCard { OneCard } else { FullSize };
    Some(Judgement::new([found], runs.lead_to(lesson)))
}

/// No result here, though the same input with smaller numbers gets one.
pub(super) fn no_result_at_this_size(runs: &Evidence) -> Option<Judgement> {
    let case = &runs.failed.case;
    let once =
        if case.question.times <= 1 { Some(runs.failed) } else { runs.of(Experiment::OneShuffle) };
    let Some(once) = once.filter(|once| !once.has_a_result()) else {
        // The count is to blame only if no run with few shuffles, this one included, never ended.
        let hangs = |it: &Trial| it.ending == Ending::Stopped && !it.has_a_result();
        let has_many = |it: &&Trial| it.case.question.times >= MANY_SHUFFLES;
        let is_slow = hangs(runs.failed) && runs.all.iter().filter(|it| hangs(it)).all(has_many);
        return is_slow.then(|| too_many_shuffles(runs));
    };
    runs.of(Experiment::SmallDeck).filter(|small| small.has_a_result())?;
    let fine = format!("For this same input, the program gives a result on {SMALL} cards, but");
    let slow = format!("{fine} it is too slow for one shuffle of the huge deck.");
    let does_a_lone_cut = runs.of(Experiment::LoneCut).map(Trial::has_a_result);
    let (found, lesson) = match (once.ending, does_a_lone_cut) {
        (Ending::Finished, _) => return None,
        (Ending::Stopped, Some(true)) => (
            say!(
                "{slow} It is quick on that deck when the input is one cut and the answer is small. \
                 So it seems to try one number after another until one fits."
            ),
            case.lesson.clamp(Undo, UndoIncrement),
        ),
        (Ending::Stopped, Some(false)) if has_done_the_huge_deck(runs) => (
            say!(
                "{slow} Even a single cut is too slow there, but a shuffle that undoes itself is \
                 not. So it seems to search for a cycle, and a real input has none in reach."
            ),
            OneMap,
        ),
        (Ending::Stopped, _) if case.question.part == Part::One => {
            (say!("{slow} Does it keep a deck, or walk through one?"), OneCard)
        }
        (Ending::Stopped, _) => (
            say!(
                "{slow} These runs cannot tell why. It may keep a deck (see the lesson `{OneCard}`), \
                 try every card until one fits (`{UndoIncrement}`), or search for a cycle \
                 (`{OneMap}`). If you are not sure, start with the first."
            ),
            OneCard,
        ),
        _ if has_done_the_huge_deck(runs) => (
            say!("{fine} it crashes on the huge deck. Is some number too large for its type?"),
            FullSize,
        ),
        _ => (
            say!(
                "{fine} it crashes on the huge deck. If it keeps a deck, it has to do without, as \
                 the lesson `{OneCard}` shows. If a number was too large for its type, it needs \
                 wider integers."
            ),
            OneCard,
        ),
    };
    Some(Judgement::new([found], runs.lead_to(lesson)))
}

fn too_many_shuffles(runs: &Evidence) -> Judgement {
    let Case { question, lesson, .. } = runs.failed.case;
    // Only someone who has come to that lesson by choice meets its extra case.
    let (remedy, next) = if lesson == Repeat && !runs.failed.case.required {
        ("this lesson's hints show how to do many at once".to_owned(), runs.hints())
    } else {
        let two_lessons = format!(
            "two lessons mend that: `{OneMap}` turns a whole shuffle into two numbers, and then \
             `{Repeat}` does many shuffles at once"
        );
        (two_lessons, Next::Lesson(OneMap))
    };
    let doubt = match runs.of(Experiment::OneShuffle) {
        Some(_) => "though it gives a result for one",
        None => "or has a loop that never ends",
    };
    let found = say!(
        "The program is too slow for {} shuffles, {doubt}. If it does one shuffle at a time, \
         {remedy}. If it does many at once already, see that it takes a remainder at each step, or \
         its numbers grow without end.",
        question.times
    );
    Judgement::new([found], next)
}

/// If so, it keeps no deck.
fn has_done_the_huge_deck(runs: &Evidence) -> bool {
    runs.all.iter().any(|trial| trial.case.is_huge() && trial.passed())
}
