//! Nine small lessons. Each has one new idea, cases that test it, and hints that lead to it.
//!
//! `lessons.md` is the lessons, and [`script`] reads it. The engines work out each case's answer,
//! and each hint's sums on the small deck of [`example`]. A [`trial`] is one run of a program. After a
//! failure, each [`experiment`] changes one thing, and [`judge`] says what all the runs mean.

mod example;
mod experiment;
mod judge;
mod script;
mod starter;
mod trial;

use itertools::Itertools;

pub use self::judge::{Judgement, notes_on_passes};
pub use self::starter::Starter;
pub use self::trial::Trial;
use crate::blocks::sections;
use crate::{Block, LessonId, Line, Next, Part, Question, Scene, Shuffle, parse};

/// A fault in the script, which no user can meet.
type ScriptResult<T> = Result<T, Box<dyn std::error::Error>>;

/// One small step towards a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Which it is.
    pub id: LessonId,
    /// The part whose question it asks.
    pub part: Part,
    /// How someone who needs it would say that they are stuck.
    pub start_here_if: String,
    /// What it builds on and asks for, to be read before the task.
    pub setting: Vec<Block>,
    /// What to make the program do.
    pub task: Block,
    /// Each can fail for one new reason.
    pub cases: Vec<Case>,
    /// The first only asks or observes, and only the last states the rule.
    pub hints: Vec<Hint>,
    /// What to do once its cases pass, if that is more than to take the next lesson.
    pub next: Vec<Next>,
}

/// One hint of a [`Lesson`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    /// All that it says.
    pub blocks: Vec<Block>,
    /// The same idea, for a front end that can draw.
    pub scenes: Vec<Scene>,
    /// After the last hint, where more help is.
    pub next: Vec<Next>,
}

/// An input and a question, with the number that a right program prints for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// What is new in it.
    pub description: String,
    /// Whether a solution of the real puzzle is held to it. But see [`Trial::with_more_than_cuts`].
    pub required: bool,
    /// The text of the input, with a final newline.
    pub input: String,
    /// For a long input, the seed from which `slam_solver::generate` makes it for 10,007 cards.
    pub seed: Option<u64>,
    /// What is asked.
    pub question: Question,
    /// The right answer.
    pub expected: u64,
    lesson: LessonId,
}

impl Case {
    fn lines(&self) -> Vec<Line> {
        parse(&self.input).unwrap_or_default()
    }

    /// Whether its shuffle is no more than a cut, as no real input's is.
    #[must_use]
    pub fn has_cuts_alone(&self) -> bool {
        self.multiplier() == 1
    }

    /// What one shuffle multiplies a position by.
    fn multiplier(&self) -> u64 {
        Shuffle::new(&self.lines(), self.question.cards).map_or(0, Shuffle::multiplier)
    }

    /// Whether it has part 2's deck.
    fn is_huge(&self) -> bool {
        self.question.cards == Part::Two.cards()
    }

    /// Whether it is from a lesson of part 2 that comes before `repeat`.
    fn is_early_in_part_two(&self) -> bool {
        self.question.part == Part::Two && self.lesson < LessonId::Repeat
    }
}

/// The lessons, in order.
///
/// ```
/// let case = &slam_tutor::lessons()[0].cases[0];
/// assert_eq!((case.input.as_str(), case.expected), ("deal into new stack\n", 7987));
/// assert!(slam_tutor::Trial::new(case, &slam_tutor::Run::pasted("Part 1: 7987\n")).passed());
/// ```
#[must_use]
pub fn lessons() -> Vec<Lesson> {
    LessonId::ALL.map(LessonId::lesson).into()
}

impl LessonId {
    /// The lesson itself.
    #[must_use]
    #[expect(
        clippy::missing_panics_doc,
        reason = "the lessons are fixed, and the tests make them all"
    )]
    pub fn lesson(self) -> Lesson {
        let mut script = sections(include_str!("lessons.md"));
        let (_, body) =
            script.find(|(name, _)| Self::named(name) == Some(self)).unwrap_or_default();
        script::lesson(self, body).expect("the script is well formed")
    }
}

/// The text of an input, with a final newline.
fn as_text(lines: &[Line]) -> String {
    lines.iter().map(|line| line.technique).join("\n") + "\n"
}

/// The cases of `lessons` as one JSON array, with an object on each line.
#[must_use]
pub fn cases_as_json(lessons: &[Lesson]) -> String {
    let objects = lessons.iter().flat_map(|lesson| &lesson.cases).map(|case| {
        let Question { part, cards, times, target } = case.question;
        serde_json::json!({
            "lesson": case.lesson.to_string(),
            "description": case.description,
            "required": case.required,
            "part": if part == Part::One { 1 } else { 2 },
            "input": case.input,
            "cards": cards,
            "times": times,
            "target": target,
            "expected": case.expected,
        })
    });
    format!("[\n  {}\n]\n", objects.format(",\n  "))
}
