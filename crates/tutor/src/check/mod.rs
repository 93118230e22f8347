//! Judges an answer without giving the right one away.

mod answer;
mod search;

use std::cmp::Ordering;
use std::fmt;

use self::answer::Number;
pub use self::answer::{Answer, NotAnAnswer};
use self::search::TINY_DECK;
pub(crate) use self::search::smallest_sets;
use crate::blocks::say;
use crate::limit::check_length;
use crate::model::Edit;
use crate::model::words::describe_all;
use crate::numeral::Form;
use crate::{Block, Error, Line, Mistake, Next, Part, Question, terminal};

/// Judges `answer`. If it is wrong, replays known mistakes on `lines` to see which give it.
///
/// # Errors
///
/// If there are over 10,000 lines, or an increment is a multiple of the size of the part's deck.
pub fn check(lines: &[Line], part: Part, answer: i64) -> Result<Verdict, Error> {
    Question::from(part).check(lines, Answer(Some(answer.into())))
}

/// What [`check()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The part that was answered.
    pub part: Part,
    /// How the given answer compares with the right one: `Greater` is too high. What is no number
    /// at all counts as `Less`.
    pub comparison: Ordering,
    /// Every known mistake that gives exactly the wrong answer or, if none does alone, the smallest
    /// sets that do. Each is a match, not a proof.
    pub mistakes: Vec<Mistake>,
    /// If nothing gives it, how else to find the fault.
    pub advice: Vec<Block>,
    /// The steps that the advice speaks of, the best first.
    pub next: Vec<Next>,
    /// Whether it is the right answer to the other part.
    pub answers_the_other_part: bool,
    question: Question,
    answer: Answer,
    /// Whether it is the right answer with its last digits rounded off.
    is_rounded: bool,
}

impl Answer {
    pub(crate) fn compared_with(self, right: u64) -> Ordering {
        let Some(number) = self.0 else { return Ordering::Less };
        let whole = number.unsigned.map_or(number.value.cmp(&0), |value| value.cmp(&right));
        whole.then((number.form == Form::Fraction).cmp(&false))
    }
}

impl Question {
    /// [`check()`] with these numbers. Mistakes that make no sense for them are left out, and so
    /// are all on a deck of 2^47 cards or more.
    ///
    /// # Errors
    ///
    /// If there are over 10,000 lines, the shuffle is impossible on the deck, or the deck lacks the
    /// target.
    pub fn check(self, lines: &[Line], answer: Answer) -> Result<Verdict, Error> {
        check_length(lines)?;
        let right = self.answer(lines)?;
        let comparison = answer.compared_with(right);

        let is_rounded = answer.0.is_some_and(|number| number.is_rounded_from(right));
        let wrong = answer.0.filter(|number| number.unsigned != Some(right) && !is_rounded);
        let sets =
            wrong.map(|number| smallest_sets(lines, self, number, usize::MAX)).unwrap_or_default();
        let (mut advice, mut next) = (vec![], vec![]);
        let answers_the_other_part = sets.contains(&vec![Edit::WrongPart]);
        if answers_the_other_part || wrong.is_some_and(|number| self.may_be_part_one(number)) {
            next.push(Next::OtherPart(self.other_part().part));
        }
        if comparison.is_ne() && sets.is_empty() && !is_rounded {
            advice.push(say!("Small cases find a fault with no guessing, so try those first."));
            next.push(Next::Cases(self.part));
            next.extend(self.is_the_puzzles().then_some(Next::Compare(self.part)));
        }
        let sets = describe_all(&sets, self, lines.len(), None);
        let (part, mistakes) = (self.part, sets.iter().map(|set| Mistake::joined(set)).collect());
        Ok(Verdict {
            part,
            comparison,
            mistakes,
            advice,
            next,
            answers_the_other_part,
            question: self,
            answer,
            is_rounded,
        })
    }

    /// Whether this is part 2, and `number` is one of part 1's few positions.
    fn may_be_part_one(self, number: Number) -> bool {
        self == Part::Two.into() && number.unsigned.is_some_and(|it| it < Part::One.cards())
    }
}

impl Verdict {
    /// Whether the answer is right.
    #[must_use]
    pub fn is_right(&self) -> bool {
        self.comparison.is_eq()
    }

    /// The whole report, with the advice.
    #[must_use]
    pub fn blocks(&self) -> Vec<Block> {
        let changed = if self.question.is_the_puzzles() { "" } else { " with these numbers" };
        let asked = format!("the answer to part {}{changed}", self.part);
        if self.is_right() {
            return vec![say!("Right: that is {asked}.")];
        }
        let mut blocks = vec![say!("Wrong: that is not {asked}.")];
        if self.next.contains(&Next::OtherPart(Part::One)) {
            blocks.push(say!(
                "Is this part 1? The number is small enough for its deck. What follows takes it \
                 for an answer to part 2."
            ));
        }
        [blocks, self.diagnosis(), self.advice.clone()].concat()
    }

    /// What there is to say about a wrong answer.
    fn diagnosis(&self) -> Vec<Block> {
        let mut blocks = self.remarks();
        let sets: Vec<_> = self.mistakes.iter().cloned().map(Mistake::into_block).collect();
        if sets.is_empty() {
            if self.is_rounded {
                blocks.push(say!("It is what the right answer rounds to, with that many digits."));
            } else if self.answer.0.is_some() {
                blocks.push(say!(
                    "It is {}, and no known mistake explains that number.",
                    self.side()
                ));
            }
            return blocks;
        }
        let (one, many) = if self.mistakes[0].name.contains('+') {
            ("set of known mistakes", "sets of known mistakes")
        } else {
            ("known mistake", "known mistakes")
        };
        blocks.push(match sets.len() {
            1 => say!("On this input, one {one} gives exactly that number:"),
            count => say!("On this input, {count} {many} each give exactly that number:"),
        });
        blocks.extend(sets);
        let likely = if self.question.cards < TINY_DECK { "easily " } else { "" };
        blocks.push(say!(
            "This is a match, not a proof: another bug could {likely}give the same number."
        ));
        blocks
    }

    fn side(&self) -> &'static str {
        if self.comparison.is_gt() { "too high" } else { "too low" }
    }

    /// What the look of the answer tells, whatever the input.
    fn remarks(&self) -> Vec<Block> {
        let Some(number) = self.answer.0 else {
            return vec![say!(
                "That is not a number. It usually comes of a line that was not parsed, such as a \
                 blank last one, of an index outside a list, or of a power that outgrew a double."
            )];
        };
        let mut remarks = match number.form {
            Form::Whole => vec![],
            Form::Rounded => vec![say!(
                "An exponent hides the last digits, and usually means floating point, which is \
                 exact only up to `2^53`. Compute in whole numbers, and print every digit."
            )],
            Form::Fraction => vec![say!(
                "The answer is a whole number. A fraction usually comes of `/`, where a modular \
                 inverse is needed."
            )],
        };
        let Question { part, cards, target, .. } = self.question;
        if !self.is_rounded && number.unsigned.is_none_or(|value| value >= cards) {
            let (what, last) = (if part == Part::One { "positions" } else { "cards" }, cards - 1);
            remarks
                .push(say!("It is {} for this deck, whose {what} are 0 to {last}.", self.side()));
        }
        remarks.extend(match number.value {
            _ if number.unsigned == Some(target) => {
                Some(say!("It is the number in the question: the result after 0 shuffles."))
            }
            -1 => Some(say!("-1 usually means that a search found no such card.")),
            0 if cards >= TINY_DECK => Some(say!(
                "0 usually means a result that was never set, or a factor that became 0, as a \
                 whole-number division can make it."
            )),
            1 if cards >= TINY_DECK => Some(say!(
                "1 usually means a starting value that never changed, or a multiplier printed in \
                 place of the result."
            )),
            _ => None,
        });
        remarks
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::text(&self.blocks()))
    }
}
