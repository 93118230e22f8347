//! Finds the first wrong step in what the user's own program prints.
//!
//! It says only what a coincidence proves, and [`proof`] weighs those. [`table`] finds a loop's rows
//! in the [`log`], and [`lines`] blames one unless a [`rival`] reading vouches for it. After the rows
//! come the right [`maps`], a [`suspect`] one and the [`answer`]. The [`finding`] goes into a [`report`].

mod answer;
mod fault;
mod finding;
mod lines;
mod log;
mod maps;
mod proof;
mod report;
mod rival;
mod suspect;
mod table;

use std::fmt;

pub use self::fault::Difference;
use self::finding::Finding;
use self::log::Log;
use self::report::Report;
use crate::blocks::say;
use crate::limit::{check_length, check_log};
use crate::model::route::Routes;
use crate::reading::{Label, Number, Reader, Reading};
use crate::{Block, Ending, Error, Line, Mistake, Next, Part, Run, Shuffle, terminal};

/// Reads the numbers in `log`, and says where they are first proved wrong, or how far they are right.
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
/// As for [`check()`](crate::check()), and if the log is over 256 MiB.
#[expect(clippy::missing_panics_doc, reason = "the shuffle is checked before its routes are made")]
pub fn compare(lines: &[Line], part: Part, log: &str) -> Result<Comparison, Error> {
    check_length(lines)?;
    check_log(log)?;
    Shuffle::new(lines, part.cards())?;
    let run = Run::pasted(log);
    let routes = &Routes::new(lines, part.into()).expect("every increment fits the deck");
    let reading = &Reader::new(&run, lines, part.into(), routes.answer.cast_unsigned()).read();
    let has_a_result = reading.found().is_some();
    // A log's numbers take much memory, so they are dropped before it is read as the other part's.
    let (mut comparison, has_right_steps) = {
        let (log, loops) = (&Log::new(run.output(), routes.m), lines::loops(routes, &routes.moves));
        let finding = &Finding::new(log, routes, &loops, lines, reading);
        (Report { log, routes, lines, finding, has_a_result }.comparison(), finding.is_this_part())
    };
    if comparison.difference == Difference::None {
        return Ok(comparison);
    }
    // What is said of the log as a whole goes under the summary and the verdict.
    comparison.blocks.splice(2..2, remark_on_an_error(run.ending()).filter(|_| !has_a_result));
    let is_labelled_so = reading.found().is_some_and(|found| found.label == Label::Part(part));
    let other = part.other();
    let has_the_others_result = !is_labelled_so && seems_the_result_of(other, reading);
    if has_right_steps || !(has_the_others_result || has_right_steps_of(other, &run, lines)) {
        return Ok(comparison);
    }
    let remark = if is_labelled_so {
        say!("The log has right steps of part {other}, which may hide the others. Leave them out.")
    } else {
        comparison.next.insert(0, Next::OtherPart(other));
        say!(
            "Is this part {other}? The log looks like that part's. What follows takes it for part \
             {part}."
        )
    };
    comparison.blocks.insert(2, remark);
    Ok(comparison)
}

fn remark_on_an_error(ending: Ending) -> Option<Block> {
    let what = match ending {
        Ending::Finished | Ending::Stopped | Ending::Crashed => return None,
        Ending::Overflowed => "made a product that was too large for its type of number",
        Ending::OutOfMemory => "ran out of memory",
    };
    Some(say!("By an error message in the log, the program {what}. Look at that first."))
}

fn seems_the_result_of(other: Part, reading: &Reading) -> bool {
    match reading {
        Reading::OtherPartOnly(_) => true,
        Reading::Wrong(found) => {
            other == Part::One && found.value.number().is_some_and(Number::fits_part_one)
        }
        _ => false,
    }
}

/// This reads the whole log again, as the `other` part's.
fn has_right_steps_of(other: Part, run: &Run, lines: &[Line]) -> bool {
    let Some(routes) = &Routes::new(lines, other.into()) else { return false };
    let (log, loops) = (Log::new(run.output(), routes.m), lines::loops(routes, &routes.moves));
    Finding::new(&log, routes, &loops, lines, &Reading::Nothing).is_this_part()
}

/// What [`compare()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// Where the log first goes wrong.
    pub difference: Difference,
    /// The sets of known mistakes that give the wrong value. Each is a match, not a proof.
    pub mistakes: Vec<Vec<Mistake>>,
    /// The whole report.
    pub blocks: Vec<Block>,
    /// What would take the learner further.
    pub next: Vec<Next>,
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::text(&self.blocks))
    }
}
