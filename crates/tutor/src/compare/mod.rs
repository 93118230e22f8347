//! Finds the first wrong step in what the user's own program prints.
//!
//! It says only what a coincidence proves, and [`proof`] weighs those. [`table`] finds a loop's rows
//! in the [`log`], and [`lines`] blames one unless a [`rival`] reading vouches for it. [`maps`], with
//! [`suspect`], and [`answer`] judge what follows the rows. The [`finding`] goes into a [`report`].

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
use self::finding::{Conclusion, Finding};
use self::log::Log;
use self::report::Report;
use crate::blocks::say;
use crate::limit::{check_length, check_log};
use crate::model::route::Routes;
use crate::model::words::describe_all;
use crate::{Block, Error, Line, Mistake, Next, Part, Question, Shuffle, terminal};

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
pub fn compare(lines: &[Line], part: Part, log: &str) -> Result<Comparison, Error> {
    check_length(lines)?;
    check_log(log)?;
    Shuffle::new(lines, part.cards())?;
    let mut comparison = as_part(lines, part, log);
    let other = Question::from(part).other_part().part;
    if comparison.difference == Difference::Unknown && is_right_as_part(lines, other, log) {
        let question = say!(
            "Is this part {other}? For that part, the log is right as far as it goes. What follows \
             takes it for part {part}."
        );
        // It goes under the summary and the verdict.
        comparison.blocks.insert(2, question);
        comparison.next.insert(0, Next::OtherPart(other));
    }
    Ok(comparison)
}

fn is_right_as_part(lines: &[Line], part: Part, log: &str) -> bool {
    Routes::new(lines, part.into()).is_some_and(|routes| {
        let (log, loops) = (Log::new(log, routes.m), lines::loops(&routes, &routes.moves));
        matches!(
            Finding::new(&log, &routes, &loops, lines).conclusion,
            Conclusion::RightAnswer | Conclusion::StopsShort
        )
    })
}

/// `lines` are possible on the part's deck.
fn as_part(lines: &[Line], part: Part, log: &str) -> Comparison {
    let routes = &Routes::new(lines, part.into()).expect("every increment fits the deck");
    let (log, loops) = (&Log::new(log, routes.m), lines::loops(routes, &routes.moves));
    let finding = &Finding::new(log, routes, &loops, lines);
    let report = Report { log, routes, lines, finding };

    let difference = match &finding.conclusion {
        Conclusion::RightAnswer | Conclusion::Unwrapped | Conclusion::StopsShort => {
            Difference::None
        }
        Conclusion::Fault(fault) => fault.difference,
        Conclusion::Unexplained => Difference::Unknown,
    };
    let (mut blocks, mut mistakes) =
        (vec![report.summary(), say!("First difference: {difference}")], vec![]);
    match &finding.conclusion {
        Conclusion::RightAnswer => {}
        Conclusion::Unwrapped => blocks.push(say!(
            "The log has the right result, but outside the deck. It still has to be wrapped round."
        )),
        Conclusion::StopsShort => {
            blocks.push(say!(
                "The log seems to stop short of the answer. If it does have your result, put the \
                 word \"answer\" before that."
            ));
            blocks.push(report.frontier());
        }
        Conclusion::Unexplained if log.len() == 0 => blocks.push(report.frontier()),
        Conclusion::Unexplained => {
            blocks.push(say!("No number is proved wrong: a right program may print the rest too."));
            blocks.extend(report.tally().into_iter().chain([report.frontier()]));
        }
        Conclusion::Fault(fault) => {
            blocks.extend(report.fault(fault));
            blocks.extend(report.tally().filter(|_| difference != Difference::Answer));
            blocks.extend((difference == Difference::Unknown).then(|| report.frontier()));
            mistakes = describe_all(&fault.causes, part.into(), lines.len(), None);
        }
    }
    if !mistakes.is_empty() {
        let which = if mistakes.len() == 1 { "this" } else { "each of these" };
        blocks.push(say!("A match, not a proof: {which} gives exactly your number."));
        blocks.extend(mistakes.iter().map(|set| Mistake::joined(set).into_block()));
    }
    let (is_right, next) =
        (matches!(finding.conclusion, Conclusion::RightAnswer), Vec::from_iter(report.next()));
    Comparison { difference, reaches_the_answer: is_right, mistakes, blocks, next }
}

/// What [`compare()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// Where the log first goes wrong.
    pub difference: Difference,
    /// Whether the log has the right answer. One with no difference may also stop short of it.
    pub reaches_the_answer: bool,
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
