//! Experiments on a program that has failed: the same case with one thing changed.

use std::num::NonZeroU64;

use super::{Case, LessonId, Trial, as_text};
use crate::reading::Reading;
use crate::{Ending, Line, Part, Question, Technique};

/// So many of the first cases of the lesson `repeat` are quick for any program.
const FEW_SHUFFLES: usize = 5;

/// A change to a failed case. If the program then does better, that shows what its trouble is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Experiment {
    SmallDeck,
    OneShuffle,
    /// One shuffle of a short cut. It has no increment to undo, and its answer is one of the first
    /// cards, but it takes as many shuffles as there are cards to come back.
    LoneCut,
    NoFinalNewline,
    /// Part 1 on the huge deck.
    OneCard,
}

impl Experiment {
    const ALL: [Self; 5] =
        [Self::NoFinalNewline, Self::SmallDeck, Self::OneShuffle, Self::LoneCut, Self::OneCard];

    /// The changed case, if the change makes sense after the `failed` run.
    pub(super) fn after(self, failed: &Trial) -> Option<Case> {
        let Trial { case, ending, .. } = failed;
        let (question, lines, has_no_result) =
            (case.question, case.lines(), !failed.has_a_result());
        let once = Question { times: question.times.min(1), ..question };
        match self {
            Self::SmallDeck if case.is_huge() => {
                let times = if has_no_result { once.times } else { question.times };
                case.varied(&lines, Question { cards: Part::One.cards(), times, ..question })
            }
            Self::OneShuffle if has_no_result && question != once => case.varied(&lines, once),
            Self::LoneCut
                if has_no_result
                    && *ending == Ending::Stopped
                    && case.is_huge()
                    && question == (Question { part: Part::Two, ..once }) =>
            {
                case.varied(&[Line::new(1, Technique::Cut(3))], once)
            }
            Self::NoFinalNewline if failed.broke_down() => {
                Some(Case { input: case.input.trim_end().to_owned(), ..case.clone() })
            }
            Self::OneCard if question.part == Part::Two && *ending == Ending::Finished => {
                let is_unwritten = failed.is_a_placeholder()
                    || matches!(failed.reading, Reading::OtherPartOnly(_));
                if is_unwritten { LessonId::OneCard.lesson().cases.pop() } else { None }
            }
            _ => None,
        }
    }
}

impl Trial {
    /// After a failure, the cases that help to find its cause, in the order to run them.
    #[must_use]
    pub fn follow_ups(&self) -> Vec<Case> {
        let mut cases: Vec<_> = Experiment::ALL.iter().filter_map(|it| it.after(self)).collect();
        if self.ending != Ending::Stopped || self.has_a_result() {
            cases.extend(self.case.lesson.lesson().cases.into_iter().filter(|it| *it != self.case));
            cases.extend(self.with_more_than_cuts().filter(|_| self.looks_like_the_formulas()));
        }
        // Even one shuffle goes through any code for many, and a few more show what that code does.
        if self.case.is_early_in_part_two() && self.has_a_result() && !self.is_a_placeholder() {
            cases.extend(LessonId::Repeat.lesson().cases.into_iter().take(FEW_SHUFFLES));
        }
        cases
    }

    /// If this failed on cuts alone as a right program may, the same case with one more technique.
    ///
    /// No real input has cuts alone, and two sound ways to solve a real one fail on them. The copied
    /// formula divides by 0, and then breaks down or moves nothing. Going on by `n - 1 - k` shuffles
    /// gives a wrong card. A program that passes the longer case has shown that its cuts are right.
    #[must_use]
    pub fn with_more_than_cuts(&self) -> Option<Case> {
        let technique = if self.looks_like_the_formulas() {
            Technique::NewStack
        } else if self.case.has_cuts_alone() && self.case.question.part == Part::Two {
            // With a new stack the shuffle would undo itself, and a program that runs forwards pass.
            Technique::Increment(NonZeroU64::new(7)?)
        } else {
            return None;
        };
        let mut lines = self.case.lines();
        lines.push(Line::new(lines.len() + 1, technique));
        self.case.varied(&lines, self.case.question)
    }
}

impl Case {
    fn varied(&self, lines: &[Line], question: Question) -> Option<Self> {
        let (input, expected) = (as_text(lines), question.answer(lines).ok()?);
        Some(Self { input, question, expected, required: false, ..self.clone() })
    }
}
