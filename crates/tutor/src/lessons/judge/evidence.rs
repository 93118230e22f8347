//! All that has been seen of a program.

use itertools::Itertools;

use super::causes::{BY_ZERO, fits};
use crate::lessons::experiment::Experiment;
use crate::{LessonId, Next, Trial};

pub(super) struct Evidence<'a> {
    pub(super) failed: &'a Trial,
    /// Every run of the same part with a whole input, up to this lesson. The failed one is first.
    pub(super) all: Vec<&'a Trial>,
    /// Those of them that a cause must fit.
    pub(super) telling: Vec<&'a Trial>,
    /// The runs from a later lesson that have a result.
    pub(super) later: Vec<&'a Trial>,
    pub(super) goal: Goal,
    trials: &'a [Trial],
}

/// What the learner set out to pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    TheLesson,
    ThePart,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(failed: &'a Trial, trials: &'a [Trial], goal: Goal) -> Self {
        let is_alike = |it: &&Trial| {
            it.case.question.part == failed.case.question.part && it.case.input.ends_with('\n')
        };
        let others = trials.iter().filter(|it| *it != failed).filter(is_alike);
        let is_later = |it: &&Trial| it.case.lesson > failed.case.lesson;
        let (mut later, others): (Vec<_>, Vec<_>) = others.partition(is_later);
        later.retain(|it| it.has_a_result());

        // The copied formula fails on all cases of cuts alone, whatever else is wrong.
        let mut on_cuts = others.iter().filter(|it| it.case.has_cuts_alone());
        let has_the_formula = on_cuts.all(|it| fits(&[BY_ZERO], failed, it));
        let is_excused = |it: &Trial| {
            has_the_formula && it.case.has_cuts_alone() && !failed.case.has_cuts_alone()
        };
        let tells = |it: &&Trial| (it.has_a_result() || it.ending.is_a_crash()) && !is_excused(it);
        let telling = [failed].into_iter().chain(others.iter().copied().filter(tells)).collect();
        Self { failed, all: [vec![failed], others].concat(), telling, later, goal, trials }
    }

    /// How the program did in this experiment, if that was run.
    pub(super) fn of(&self, experiment: Experiment) -> Option<&'a Trial> {
        let case = experiment.after(self.failed)?;
        self.trials.iter().find(|trial| trial.case == case)
    }

    /// The step for someone who needs `lesson`: its hints, if they are taking it already.
    pub(super) fn lead_to(&self, lesson: LessonId) -> Next {
        if lesson == self.failed.case.lesson { self.hints() } else { Next::Lesson(lesson) }
    }

    pub(super) fn hints(&self) -> Next {
        Next::Hints(self.failed.case.lesson)
    }

    /// Whether every run has the failed one's result.
    pub(super) fn is_unchanging(&self) -> bool {
        let mut written = self.all.iter().map(|it| it.reading.found().map(|found| &found.text));
        written.all_equal()
    }
}
