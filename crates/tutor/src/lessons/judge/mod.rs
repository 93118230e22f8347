//! Says what a failed case means, as far as the runs show it, and what to do next.
//!
//! Each finding is a function of the [`Evidence`], and gives `None` unless the runs show it. Those
//! of [`setup`] are about a program that has not got going, those of [`wrong`] about a wrong result,
//! and those of [`size`] about numbers that are too large for it.

mod causes;
mod evidence;
mod setup;
mod size;
mod wrong;

use self::evidence::{Evidence, Goal};
use super::Trial;
use crate::LessonId::{FullSize, OneCard, OneMap, Repeat, Undo};
use crate::blocks::say;
use crate::reading::Found;
use crate::{Block, Ending, Next, Part};

/// The first that the runs show is the one that is reported.
const FINDINGS: [fn(&Evidence) -> Option<Judgement>; 12] = [
    setup::too_many_prints,
    setup::misplaced,
    setup::final_newline,
    size::overflow_or_no_memory,
    setup::part_is_missing,
    setup::own_constants,
    wrong::known_mistakes,
    setup::unchanging,
    size::wrong_on_the_huge_deck,
    wrong::unexplained,
    size::no_result_at_this_size,
    setup::missing_file,
];

/// What is said of a case that a program failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// What the runs show.
    pub blocks: Vec<Block>,
    /// The one step that follows from that. With none, the blocks say what to change.
    pub next: Option<Next>,
}

impl Judgement {
    fn new(blocks: impl IntoIterator<Item = Block>, next: impl Into<Option<Next>>) -> Self {
        Self { blocks: Vec::from_iter(blocks), next: next.into() }
    }
}

impl Trial {
    /// Judges this failed run, in the light of all the `trials` of the same program, for someone who
    /// has chosen its lesson.
    #[must_use]
    pub fn judge(&self, trials: &[Self]) -> Judgement {
        judge(&Evidence::new(self, trials, Goal::TheLesson))
    }

    /// The same for someone who tests a whole part, and so may not have begun the lessons.
    #[must_use]
    pub fn judge_as_a_part(&self, trials: &[Self]) -> Judgement {
        judge(&Evidence::new(self, trials, Goal::ThePart))
    }
}

fn judge(runs: &Evidence) -> Judgement {
    let case = &runs.failed.case;
    let found = FINDINGS.iter().find_map(|finding| finding(runs));
    let Judgement { mut blocks, next } = found.unwrap_or_else(|| setup::no_result(runs));
    blocks.extend(match next {
        // The cases of that lesson pass without a map, so they do not show that there is one.
        Some(Next::Hints(Repeat)) => Some(say!(
            "This lesson builds on `{OneMap}`. If you have no `a` and `b` yet, or are not sure of \
             them, take that one first, and make its change even if its cases pass without."
        )),
        Some(Next::Lesson(OneCard)) if case.question.part == Part::Two => Some(say!(
            "The lesson `{OneCard}` runs only your code for part 1. Once it passes, do the same for \
             part 2, as the hints of the lesson `{Undo}` show."
        )),
        _ => None,
    });
    Judgement { blocks, next }
}

/// What is worth knowing about those of the `trials` that passed.
#[must_use]
pub fn notes_on_passes(trials: &[Trial]) -> Vec<Block> {
    let passes = || trials.iter().filter(|trial| trial.passed());
    let results = || passes().filter_map(|trial| trial.reading.found());
    let mut notes = vec![];
    if passes().any(|trial| trial.ending == Ending::Stopped) {
        notes.push(say!(
            "The program went on running after it had printed the right result, and was stopped. \
             That does not count against it."
        ));
    }
    if passes().any(|trial| trial.ending.is_a_crash()) {
        notes.push(say!(
            "The program printed the right result, but also had an error. That does not count \
             against it."
        ));
    }
    let is_a_double = |found: &&Found| found.value.number().is_some_and(|it| it.has_a_point);
    if let Some(Found { text, .. }) = results().find(is_a_double)
        && passes().all(|trial| trial.case.lesson != FullSize)
    {
        notes.push(say!(
            "A result was printed as {text}, so it seems to be a double: a floating-point number. \
             That will not do on the huge deck of part 2, where a double rounds its products. Keep \
             to whole numbers, and in Python divide with `//`."
        ));
    }
    notes
}
