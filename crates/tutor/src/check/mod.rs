//! Judges an answer without giving the right one away.

mod answer;
mod search;

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;

pub use self::answer::{Answer, NotAnAnswer};
pub(crate) use self::search::smallest_sets;
use crate::blocks::say;
use crate::limit::check_length;
use crate::model::words::{describe, named};
use crate::numeral::Form;
use crate::{Block, Error, Line, Mistake, Part, advice, terminal};

/// Judges `answer`. If it is wrong, replays known mistakes on `lines` to see which give it.
///
/// # Errors
///
/// If there are over 10,000 lines, or an increment is a multiple of the size of the part's deck.
pub fn check(lines: &[Line], part: Part, answer: i64) -> Result<Verdict, Error> {
    Answer(Some(answer.into())).check(lines, part)
}

/// What [`check()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The part that was answered.
    pub part: Part,
    /// How the given answer compares with the right one: `Greater` is too high. What is no number
    /// at all counts as `Less`.
    pub comparison: Ordering,
    /// Every known mistake that gives exactly the wrong answer. Each is a match, not a proof.
    pub mistakes: Vec<Mistake>,
    /// If no mistake gives it alone, the smallest sets of mistakes that give it together.
    pub combinations: Vec<Vec<Mistake>>,
    /// If nothing gives it, how to find the fault with [`compare()`](crate::compare()).
    pub advice: Vec<Block>,
    answer: Answer,
}

impl Answer {
    /// [`check()`] for this answer.
    ///
    /// # Errors
    ///
    /// As for [`check()`].
    pub fn check(self, lines: &[Line], part: Part) -> Result<Verdict, Error> {
        check_length(lines)?;
        let right = part.answer(lines)?.cast_signed();
        let comparison = self.0.map_or(Ordering::Less, |number| {
            number.value.cmp(&right).then((number.form == Form::Fraction).cmp(&false))
        });

        let wrong = self.0.filter(|number| number.value != right);
        let sets = wrong.map(|number| smallest_sets(lines, part, number)).unwrap_or_default();
        let sets = sets.iter().map(|set| describe(set, part, lines.len()));
        let sets = sets.unique_by(|set| set.iter().map(|mistake| mistake.name).collect_vec());
        let (alone, combinations): (Vec<_>, Vec<_>) = sets.partition(|set| set.len() == 1);

        let stuck = comparison.is_ne() && alone.is_empty() && combinations.is_empty();
        let advice = Vec::from_iter(stuck.then(|| {
            say!(
                "`compare` finds the first wrong step in what your program prints, in any \
                 convention and format. {}",
                advice::every_step(part)
            )
        }));
        Ok(Verdict {
            part,
            comparison,
            mistakes: alone.concat(),
            combinations,
            advice,
            answer: self,
        })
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
        let part = self.part;
        if self.is_right() {
            return vec![say!("Right: that is the answer to part {part}.")];
        }
        let mut blocks = vec![say!("Wrong: that is not the answer to part {part}.")];
        blocks.extend(self.remarks());
        let sets = self.mistakes.chunks(1).chain(self.combinations.iter().map(Vec::as_slice));
        let sets = sets.map(named).collect_vec();
        if sets.is_empty() {
            if self.answer.0.is_some() {
                blocks.push(say!("It is {}, and no known mistake gives that number.", self.side()));
            }
            blocks.extend(self.advice.clone());
            return blocks;
        }
        let (one, many) = match self.combinations[..] {
            [] => ("known mistake", "known mistakes"),
            _ => ("set of known mistakes", "sets of known mistakes"),
        };
        blocks.push(match sets.len() {
            1 => say!("On your input, one {one} gives exactly that number:"),
            count => say!("On your input, {count} {many} each give exactly that number:"),
        });
        blocks.extend(sets);
        blocks.push(say!("This is a match, not a proof: another bug could give the same number."));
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
        let (part, value) = (self.part, number.value);
        let last = part.cards().cast_signed() - 1;
        if !(0..=last).contains(&value) {
            let what = if part == Part::One { "positions" } else { "cards" };
            remarks
                .push(say!("It is {} for this deck, whose {what} are 0 to {last}.", self.side()));
        }
        if value == -1 {
            remarks.push(say!("-1 usually means that a search found no such card."));
        }
        if value == part.target().cast_signed() {
            remarks.push(say!("It is the number in the question: the result after 0 shuffles."));
        }
        remarks
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::text(&self.blocks()))
    }
}
