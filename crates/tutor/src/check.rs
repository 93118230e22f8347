//! Judges an answer without giving the right one away.

use std::cmp::Ordering;
use std::fmt;

use crate::blocks::paragraph;
use crate::limit::check_length;
use crate::mistakes::{Puzzle, matching};
use crate::{Error, Line, Part};

/// Judges `answer`. If it is wrong, replays known mistakes on `lines` to see which give it.
///
/// # Errors
///
/// If there are over 10,000 lines, or an increment is a multiple of the size of the part's deck.
pub fn check(lines: &[Line], part: Part, answer: i64) -> Result<Verdict, Error> {
    check_length(lines)?;
    let right = part.answer(lines)?.cast_signed();
    let mistakes =
        if answer == right { vec![] } else { matching(&Puzzle { lines, part, right }, answer) };
    Ok(Verdict { part, comparison: answer.cmp(&right), mistakes })
}

/// What [`check()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The part that was answered.
    pub part: Part,
    /// How the given answer compares with the right one: `Greater` is too high.
    pub comparison: Ordering,
    /// Every known mistake that gives exactly the wrong answer. Each is a match, not a proof.
    pub mistakes: Vec<Mistake>,
}

/// A known way of getting the puzzle wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// A name that will not change, such as `swapped-question`.
    pub name: &'static str,
    /// What a program with this mistake does.
    pub what_happened: String,
    /// What to look at in that program.
    pub what_to_check: String,
}

impl Verdict {
    /// Whether the answer is right.
    #[must_use]
    pub fn is_right(&self) -> bool {
        self.comparison.is_eq()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = self.part;
        if self.is_right() {
            return writeln!(f, "Right: that is the answer to part {part}.");
        }
        writeln!(f, "Wrong: that is not the answer to part {part}.\n")?;
        match self.mistakes.len() {
            0 => {
                let side = if self.comparison.is_gt() { "high" } else { "low" };
                return writeln!(f, "It is too {side}, and no known mistake gives that number.");
            }
            1 => writeln!(f, "On your input, one known mistake gives exactly that number:")?,
            count => {
                writeln!(
                    f,
                    "On your input, {count} known mistakes each give exactly that number:"
                )?;
            }
        }
        for mistake in &self.mistakes {
            let check = format!("Look at: {}", mistake.what_to_check);
            let body = vec![paragraph(&mistake.what_happened), paragraph(&check)];
            let block = crate::Block::Named(mistake.name.to_owned(), body);
            write!(f, "\n{}", crate::terminal::text(&[block]))?;
        }
        writeln!(f, "\nThis is a match, not a proof: another bug could give the same number.")
    }
}
