//! Finds the first wrong step in what the user's own program prints.
//!
//! A log has [`rows`], and there are nine [`readings`] of a row. For each reading, and each stretch
//! of as many rows as the input has lines, [`redo`] makes every row again from the row before it.
//!
//! | what is found | the first difference |
//! |---|---|
//! | the result is right | `none`, whatever the rows |
//! | some rows do not follow, all at one technique, and not just the first or last row | the first of them |
//! | every row follows, and the result is wrong | `answer` |
//! | anything else, or readings that disagree | `unknown` |

mod readings;
mod redo;
mod report;
mod rows;

use std::fmt;

use itertools::Itertools;

use self::readings::RowReading;
use self::redo::{Fit, Pass};
use crate::blocks::say;
use crate::limit::check_length;
use crate::reading::{self, Reading};
use crate::{Block, Error, Line, Mistake, Next, Part, Question, Run, terminal};

/// Says where `log` first goes wrong. It should have a row for each of the `lines`, and the result.
///
/// ```
/// use slam_tutor::{Difference, Part, compare};
///
/// let lines = slam_tutor::parse("cut 19\ndeal with increment 3\ncut 500\ndeal into new stack")?;
/// let comparison = compare(&lines, Part::One, "pos=2000\npos=6000\npos=6500\npos=3506\n")?;
/// assert_eq!(comparison.difference, Difference::Line(3));
/// assert_eq!(comparison.mistakes[0][0].name, "cut-direction");
/// # Ok::<(), slam_tutor::Error>(())
/// ```
///
/// # Errors
///
/// As for [`check()`](crate::check()).
pub fn compare(lines: &[Line], part: Part, log: &str) -> Result<Comparison, Error> {
    check_length(lines)?;
    let (question, run) = (Question::from(part), Run::pasted(log));
    let answer = question.answer(lines)?;
    let result = reading::read(&run, lines, question, answer);
    if matches!(result, Reading::Right(_)) {
        let mut comparison = Comparison::new(Difference::None);
        comparison.blocks.push(say!("Your result is the right answer."));
        return Ok(comparison);
    }

    let passes =
        RowReading::ALL.into_iter().filter_map(|it| Pass::new(it, lines, question)).collect_vec();
    let found = redo::search(&passes, rows::all(run.output(), lines, question), lines.len());
    let fit = found.fits.iter().exactly_one().ok();
    let mut comparison = Comparison::new(match fit.map(Fit::first_wrong_line) {
        Some(Some(line)) => Difference::Line(line.number),
        Some(None) if matches!(result, Reading::Wrong(_)) => Difference::Answer,
        _ => Difference::Unknown,
    });
    match fit {
        Some(fit) if fit.off.is_empty() => comparison.add_right_rows(fit),
        Some(fit) => comparison.add_wrong_rows(fit, answer),
        None if found.fits.is_empty() => comparison.add_unplaced(found.right_start, question),
        None => comparison.add_unplaced(None, question),
    }
    comparison.add_result(&result, lines, part, answer);
    comparison.next.push(Next::Cases(part));
    Ok(comparison)
}

/// What [`compare()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// Where the log first goes wrong.
    pub difference: Difference,
    /// The sets of known mistakes that give the wrong rows, and then those that give the wrong
    /// result. Each is a match, not a proof.
    pub mistakes: Vec<Vec<Mistake>>,
    /// The whole report.
    pub blocks: Vec<Block>,
    /// What would take the learner further.
    pub next: Vec<Next>,
}

impl Comparison {
    fn new(difference: Difference) -> Self {
        let blocks = vec![say!("First difference: {difference}")];
        Self { difference, mistakes: vec![], blocks, next: vec![] }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::text(&self.blocks))
    }
}

/// The first wrong value in a log. It displays as in the report's `First difference:` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The row for the line of the input with this number.
    Line(usize),
    /// The result, after rows that are right.
    Answer,
    /// The result is right.
    None,
    /// The log places no fault, and has no right result.
    Unknown,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Answer => f.write_str("answer"),
            Self::None => f.write_str("none"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}
