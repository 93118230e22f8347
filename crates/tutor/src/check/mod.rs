//! Judges an answer without giving the right one away.

mod allowed;
mod answer;
mod diagnosis;
mod search;

use std::fmt;

pub use self::answer::{Answer, NotAnAnswer};
pub(crate) use self::diagnosis::{Diagnosis, remark_on_its_form};
use crate::blocks::say;
use crate::limit::check_length;
use crate::reading::{self, Reading, Value};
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
    /// Every known mistake that gives exactly the wrong answer or, if none does alone, the smallest
    /// sets that do. Each is a match, not a proof.
    pub mistakes: Vec<Mistake>,
    /// What would take the learner further, the best first.
    pub next: Vec<Next>,
    /// Whether it is the right answer to the other part.
    pub answers_the_other_part: bool,
    is_right: bool,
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
            mistakes: vec![],
            next: vec![],
            answers_the_other_part: false,
            is_right: false,
            blocks: vec![],
        };
        let changed = if self.is_the_puzzles() { "" } else { " with these numbers" };
        let asked = format!("the answer to part {part}{changed}");
        let wrong = say!("Wrong: that is not {asked}.");
        let is_the_others =
            |value: Value| self.other_part().answer(lines).is_ok_and(|it| value.is(it));
        let Answer(run) = answer;
        match reading::read(&run, lines, self, right) {
            Reading::Right(_) => {
                verdict.is_right = true;
                verdict.blocks.push(say!("Right: that is {asked}."));
            }
            Reading::Wrong(found) => {
                verdict.blocks.push(wrong);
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
        self.is_right
    }

    /// The whole report.
    #[must_use]
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Adds all that can be said about a wrong `value`, and how else to find an unexplained fault.
    fn diagnose(&mut self, lines: &[Line], question: Question, value: Value, right: u64) {
        let diagnosis = Diagnosis::new(lines, question, value, right);
        self.blocks.extend(diagnosis.blocks);
        self.mistakes = diagnosis.mistakes.iter().map(|set| Mistake::joined(set)).collect();
        self.answers_the_other_part = diagnosis.is_the_other_parts;
        if diagnosis.may_be_the_other_parts {
            self.next.push(Next::OtherPart(question.part.other()));
        }
        if !diagnosis.is_explained {
            self.blocks.push(say!(
                "See that your program has these numbers exactly: {question}. If it has, small \
                 cases find a fault with no guessing."
            ));
            self.next.push(Next::Cases(question.part));
            self.next.extend(question.is_the_puzzles().then_some(Next::Compare(question.part)));
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::text(&self.blocks))
    }
}
