//! Judges an answer without giving the right one away.

mod answer;
mod search;

use std::cmp::Ordering;
use std::fmt;

pub use self::answer::{Answer, NotAnAnswer};
use self::search::TINY_DECK;
pub(crate) use self::search::smallest_sets;
use crate::blocks::say;
use crate::limit::check_length;
use crate::model::Edit;
use crate::model::words::describe_all;
use crate::numeral::Form;
use crate::reading::{Number, Reader, Reading, Value};
use crate::{Block, Error, Line, Mistake, Next, Part, Question, Run, terminal};

/// Judges `answer`. If it is wrong, replays known mistakes on `lines` to see which give it.
///
/// # Errors
///
/// If there are over 10,000 lines, or an increment is a multiple of the size of the part's deck.
pub fn check(lines: &[Line], part: Part, answer: i64) -> Result<Verdict, Error> {
    Question::from(part).check(lines, Answer(Run::pasted(&answer.to_string())))
}

/// What [`check()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The part that was answered.
    pub part: Part,
    /// How the given answer compares with the right one: `Greater` is too high. What is no number,
    /// or is no clear result for this part, counts as `Less`.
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
    blocks: Vec<Block>,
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
        let (part, other) = (self.part, self.part.other());
        let mut verdict = Verdict {
            part,
            comparison: Ordering::Less,
            mistakes: vec![],
            advice: vec![],
            next: vec![],
            answers_the_other_part: false,
            blocks: vec![],
        };
        let changed = if self.is_the_puzzles() { "" } else { " with these numbers" };
        let asked = format!("the answer to part {part}{changed}");
        let wrong = say!("Wrong: that is not {asked}.");
        let is_the_others =
            |value: Value| self.other_part().answer(lines).is_ok_and(|it| value.is(it));
        let Answer(run) = answer;
        match Reader::new(&run, lines, self, right).read() {
            Reading::Right(_) => {
                verdict.comparison = Ordering::Equal;
                verdict.blocks.push(say!("Right: that is {asked}."));
            }
            Reading::Wrong(found) => {
                verdict.blocks.push(wrong);
                verdict.blocks.extend(found.source(part));
                verdict.diagnose(lines, self, found.value, right);
            }
            Reading::OtherPartOnly(value) if is_the_others(value) => {
                verdict.blocks.push(wrong);
                verdict.diagnose(lines, self, value, right);
            }
            Reading::OtherPartOnly(_) => {
                verdict.blocks.push(say!(
                    "Not checked: that is labelled as the result of part {other}, and this is part \
                     {part}."
                ));
                verdict.next.push(Next::OtherPart(other));
            }
            Reading::Disagreement | Reading::Nothing => verdict.blocks.push(say!(
                "Unclear: which number is your result? Give only that, or only `Part {part}: NUMBER`."
            )),
        }
        Ok(verdict)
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
        [&self.blocks[..], &self.advice].concat()
    }

    /// Adds all that can be said about a wrong `value`.
    fn diagnose(&mut self, lines: &[Line], question: Question, value: Value, right: u64) {
        self.comparison = value.compared_with(right);
        let Some(number) = value.number() else {
            self.blocks.push(say!(
                "That is not a number. It usually comes of a line that was not parsed, such as a \
                 blank last one, of an index outside a list, or of a power that outgrew a double."
            ));
            return self.advise(question);
        };
        if number.is_rounded_from(right) {
            self.blocks.extend(remark_on_its_form(number));
            self.blocks.push(say!("It is what the right answer rounds to, with that many digits."));
            return;
        }
        // The right answer with a fraction after it needs no other explanation.
        let is_near = number.unsigned == Some(right);
        let sets =
            if is_near { vec![] } else { smallest_sets(lines, question, number, usize::MAX) };
        let described = describe_all(&sets, question, lines.len(), None);
        self.mistakes = described.iter().map(|set| Mistake::joined(set)).collect();

        self.answers_the_other_part = sets.contains(&vec![Edit::WrongPart]);
        let may_be_part_one = question == Part::Two.into() && number.fits_part_one();
        if may_be_part_one {
            self.blocks.push(say!(
                "Is this part 1? The number is small enough for its deck. What follows takes it \
                 for an answer to part 2."
            ));
        }
        if may_be_part_one || self.answers_the_other_part {
            self.next.push(Next::OtherPart(question.part.other()));
        }

        let side = if self.comparison.is_gt() { "too high" } else { "too low" };
        self.blocks.extend(remarks(question, number, side));
        let Some(first) = sets.first() else {
            self.blocks.push(say!("It is {side}, and no known mistake explains that number."));
            return self.advise(question);
        };
        let causes = match (self.mistakes.len(), first.len()) {
            (1, 1) => "one known mistake gives",
            (1, _) => "one set of known mistakes gives",
            (count, 1) => &format!("{count} known mistakes each give"),
            (count, _) => &format!("{count} sets of known mistakes each give"),
        };
        self.blocks.push(say!("On this input, {causes} exactly that number:"));
        self.blocks.extend(self.mistakes.iter().cloned().map(Mistake::into_block));
        let likely = if question.cards < TINY_DECK { "easily " } else { "" };
        self.blocks.push(say!(
            "This is a match, not a proof: another bug could {likely}give the same number."
        ));
    }

    fn advise(&mut self, question: Question) {
        self.advice.push(say!(
            "See that your program has these numbers exactly: {question}. If it has, small cases \
             find a fault with no guessing."
        ));
        self.next.push(Next::Cases(question.part));
        self.next.extend(question.is_the_puzzles().then_some(Next::Compare(question.part)));
    }
}

/// What the look of a wrong number tells, whatever the input.
fn remarks(question: Question, number: Number, side: &str) -> Vec<Block> {
    let Question { part, cards, target, .. } = question;
    let mut remarks = Vec::from_iter(remark_on_its_form(number));
    if number.unsigned.is_none_or(|value| value >= cards) {
        let (what, last) = (if part == Part::One { "positions" } else { "cards" }, cards - 1);
        remarks.push(say!("It is {side} for this deck, whose {what} are 0 to {last}."));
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

pub(crate) fn remark_on_its_form(number: Number) -> Option<Block> {
    match number.form {
        Form::Whole => None,
        Form::Rounded => Some(say!(
            "An exponent hides the last digits, and usually means floating point, which is exact \
             only up to `2^53`. Compute in whole numbers, and print every digit."
        )),
        Form::Fraction => Some(say!(
            "The result should be a whole number. A fraction usually comes of dividing with `/`."
        )),
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::text(&self.blocks()))
    }
}
