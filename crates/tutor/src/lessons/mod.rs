//! Nine small lessons. Each has one new idea, cases that test it, and hints that lead to it.
//!
//! [`forward`], [`backward`] and [`repeating`] are the lessons in order. Their hints work on the
//! small deck of [`example`], and [`judge`] says what a program's output for a case means.

mod backward;
mod example;
mod forward;
mod judge;
mod repeating;

use itertools::Itertools;

pub use self::judge::Judgement;
use crate::{Block, Error, Part, Question, Scene, Shuffle, parse};

/// One small step towards a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// A name that will not change, such as `one-card`.
    pub name: &'static str,
    /// The part whose question it asks.
    pub part: Part,
    /// How someone who needs it would say that they are stuck.
    pub start_here_if: &'static str,
    /// What to make the program do.
    pub task: Block,
    /// Each can fail for one new reason.
    pub cases: Vec<Case>,
    /// The first only asks or observes, and only the last states the rule.
    pub hints: Vec<Hint>,
}

/// One hint of a [`Lesson`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// All that it says.
    pub blocks: Vec<Block>,
    /// The same idea, for a front end that can draw.
    pub scenes: Vec<Scene>,
}

/// An input and a question, with the number that a right program prints for them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// What is new in it.
    pub description: String,
    /// Whether every sound solution of the real puzzle passes it.
    pub required: bool,
    /// The text of the input, with a final newline.
    pub input: String,
    /// For a long input, the seed from which `slam_solver::generate` makes it for 10,007 cards.
    pub seed: Option<u64>,
    /// What is asked.
    pub question: Question,
    /// The right answer.
    pub expected: u64,
}

/// The lessons, in order.
///
/// ```
/// let case = &slam_tutor::lessons()[0].cases[0];
/// assert_eq!((case.input.as_str(), case.expected), ("deal into new stack\n", 7987));
/// assert!(case.judge("Part 1: 7987\n", |_| None).passed);
/// ```
#[must_use]
#[expect(clippy::missing_panics_doc, reason = "the lessons are fixed, and the tests make them all")]
pub fn lessons() -> Vec<Lesson> {
    let lessons = [
        forward::techniques(),
        forward::shuffle(),
        forward::one_card(),
        backward::undo(),
        backward::undo_increment(),
        repeating::one_map(),
        repeating::repeat(),
        repeating::full_size(),
        repeating::any_input(),
    ];
    lessons.into_iter().try_collect().expect("every case and hint fits its deck")
}

/// The cases of `lessons` as one JSON array, with an object on each line.
#[must_use]
pub fn cases_as_json(lessons: &[Lesson]) -> String {
    let object = |lesson: &str, case: &Case| {
        let Case { description, required, input, question, expected, .. } = case;
        let Question { part, cards, times, target } = question;
        // Our texts are ASCII, which Rust and JSON quote alike.
        format!(
            "{{\"lesson\": {lesson:?}, \"description\": {description:?}, \"required\": {required}, \
             \"part\": {part}, \"input\": {input:?}, \"cards\": {cards}, \"times\": {times}, \
             \"target\": {target}, \"expected\": {expected}}}"
        )
    };
    let objects = lessons.iter().flat_map(|it| it.cases.iter().map(|case| object(it.name, case)));
    format!("[\n  {}\n]\n", objects.format(",\n  "))
}

const STACK: &str = "deal into new stack";
const FIVE_LINES: &str =
    "deal with increment 7; cut 4000; deal into new stack; deal with increment 23; cut -650";
const HUGE: u64 = Part::Two.cards();

/// The input of a case.
#[derive(Clone, Copy)]
enum Input<'a> {
    /// With `; ` between its lines.
    Short(&'a str),
    /// A hundred lines, from this seed.
    Generated(u64),
}

impl Input<'_> {
    fn text(self) -> String {
        match self {
            Self::Short(lines) => lines.replace("; ", "\n") + "\n",
            Self::Generated(seed) => {
                let lines = slam_solver::generate(Part::One.cards(), seed).into_iter().flatten();
                lines.take(100).map(|line| line.technique).join("\n") + "\n"
            }
        }
    }
}

/// The part's question, for one shuffle of part 1's deck.
fn once(part: Part) -> Question {
    Question { cards: Part::One.cards(), times: 1, ..part.into() }
}

fn case(question: Question, description: &str, input: Input) -> Result<Case, Error> {
    let Question { part, cards, times, target } = question;
    let (text, description) = (input.text(), description.to_owned());
    let lines = parse(&text)?;
    // A sound solution may keep part 1's deck, assume a prime size, or divide by `a - 1`.
    let required = target == part.target()
        && [Part::One.cards(), part.cards()].contains(&cards)
        && (1..cards - 1).contains(&times)
        && (part == Part::One || Shuffle::new(&lines, cards)?.multiplier() != 1);
    let seed = if let Input::Generated(seed) = input { Some(seed) } else { None };
    let expected = question.answer(&lines)?;
    Ok(Case { description, required, input: text, seed, question, expected })
}

/// A case for each description and input.
fn cases(question: Question, inputs: &[(&str, Input)]) -> Result<Vec<Case>, Error> {
    inputs.iter().map(|&(description, input)| case(question, description, input)).collect()
}

/// A hint with no picture.
fn hint(blocks: impl IntoIterator<Item = Block>) -> Hint {
    Hint { blocks: blocks.into_iter().collect(), scenes: vec![] }
}
