//! Finds the first wrong step in what the user's own program prints.
//!
//! [`track`] works out what a right program may print, and [`chain`] finds which of that the
//! [`log`] follows. [`rows`] looks at where a loop leaves its track, [`finals`] at the maps after
//! the loops, and [`answer`] at the end. [`step`] redoes the wrong step, for the [`report`].

mod answer;
mod chain;
mod fault;
mod finals;
mod known;
mod log;
mod report;
mod rows;
mod step;
mod track;

use std::collections::HashSet;
use std::fmt;

use self::chain::Chain;
use self::fault::Fault;
use self::log::Log;
use self::track::{Puzzle, Route, Track, View};
use crate::limit::{check_length, check_log};
use crate::model::fold::Move;
use crate::model::{Arithmetic, Map};
use crate::{Block, Error, Line, Mistake, Part, terminal};

/// Reads `log` as any text with numbers in it, and says where they first stop being right.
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
    let answer = part.answer(lines)?.cast_signed();
    // The solver has accepted every increment.
    let moves = Move::all(lines, Arithmetic::exact(part.cards())).unwrap_or_default();
    let evidence = Evidence::new(lines, Puzzle::new(part, moves, answer), log);
    Ok(evidence.report(&evidence.finding()))
}

/// What [`compare()`] found. It displays as a report, and does not hold the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// Where the log first goes wrong.
    pub difference: Difference,
    /// The sets of known mistakes that give the wrong value. Each is a match, not a proof.
    pub mistakes: Vec<Vec<Mistake>>,
    /// The whole report.
    pub blocks: Vec<Block>,
}

/// The first wrong value in a log. It displays as in the report's `First difference:` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// The value after doing, or undoing, the line of the input with this number.
    Line(usize),
    /// The map of one whole shuffle, where the log has no rows to say more.
    Lines,
    /// The multiplier of the repeated map.
    Power,
    /// The offset of the repeated map.
    Offset,
    /// The inverted map.
    Inverse,
    /// The answer, and nothing that the log shows before it.
    Answer,
    /// All that was recognised is right.
    None,
    /// Nothing was recognised.
    Unknown,
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&terminal::text(&self.blocks))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Line(number) => return write!(f, "line {number}"),
            Self::Lines => "lines",
            Self::Power => "power",
            Self::Offset => "offset",
            Self::Inverse => "inverse",
            Self::Answer => "answer",
            Self::None => "none",
            Self::Unknown => "unknown",
        })
    }
}

/// A log, and all that is right in it.
struct Evidence<'a> {
    lines: &'a [Line],
    puzzle: Puzzle,
    log: Log,
    tracks: Vec<Track>,
    /// Whole views before halves, and the best first.
    chains: Vec<Chain>,
    constants: HashSet<i64>,
    by_products: HashSet<i64>,
}

enum Finding {
    /// The log has the right answer, at this index.
    RightAnswer(usize),
    /// With the track of the lines, if the fault is what told which that is.
    Fault(Box<Fault>, Option<Track>),
    NoFault,
}

impl<'a> Evidence<'a> {
    fn new(lines: &'a [Line], puzzle: Puzzle, log: &str) -> Self {
        let log = Log::new(log, puzzle.m.size);
        let tracks = [puzzle.line_tracks(), puzzle.power_tracks()].concat();
        let chains = tracks.iter().filter_map(|track| Chain::follow(&log, puzzle.m, track));
        let (mut chains, short): (Vec<_>, Vec<_>) =
            chains.partition(|it| it.is_beyond_chance(&log));
        // A long run of right `a`s vouches for a short one of right pairs, where `b` fails early.
        let vouches = |half: &Chain, pair: &Chain| {
            let same = (half.track.view, &half.track.states) == (View::OnlyA, &pair.track.states);
            same && pair.track.view == View::Both && pair.rows[0].step == 0 && half.rows.len() > 8
        };
        let short = short.into_iter().filter(|pair| chains.iter().any(|half| vouches(half, pair)));
        chains.extend(short.collect::<Vec<_>>());
        chains.sort_by_key(|chain| (chain.track.view.is_half(), -chain.score));
        let (constants, by_products) = (known::constants(&puzzle), known::by_products(&puzzle));
        Self { lines, puzzle, log, tracks, chains, constants, by_products }
    }

    fn finding(&self) -> Finding {
        let found = |fault| Finding::Fault(Box::new(fault), None);
        if let Some(at) = self.right_answer() {
            // A right result may still be spoilt as it is printed, as by adding 1.
            let is_final = self.log.is_called_the_answer(at, self.puzzle.part);
            let wrong = if is_final { None } else { self.wrong_answer() };
            let spoilt = wrong.filter(|it| it.spoils(&self.log, self.puzzle.part));
            return spoilt.map_or(Finding::RightAnswer(at), |it| found(self.in_the_answer(it)));
        }
        if let Some((fault, track)) = self.misreading() {
            return Finding::Fault(Box::new(fault), Some(track));
        }
        if let Some(fault) = self.chain_of_the_lines().and_then(|it| self.first_departure(it)) {
            return found(fault);
        }
        let wrong = self.wrong_answer();
        let of_the_power = self.chains_of_the_power().filter_map(|it| self.departure(it));
        let first = of_the_power.chain(self.in_the_finals(wrong.as_ref())).min_by_key(Fault::order);
        first.or_else(|| Some(self.in_the_answer(wrong?))).map_or(Finding::NoFault, found)
    }

    fn chain_of_the_lines(&self) -> Option<&Chain> {
        self.chains.iter().find(|chain| matches!(chain.track.route, Route::Lines(_)))
    }

    /// The best chain for the doubled rows, and the best for the totals.
    fn chains_of_the_power(&self) -> impl Iterator<Item = &Chain> {
        let best = |kind: fn(Route) -> bool| self.chains.iter().find(|it| kind(it.track.route));
        let doubling = best(|route| matches!(route, Route::Doubling(_)));
        // The first doubled rows are also the first totals from the high bit.
        let own = |totals: &&Chain| {
            doubling.is_none_or(|it| !it.rows.iter().any(|row| row.at == totals.last().at))
        };
        doubling.into_iter().chain(best(|route| matches!(route, Route::Totals(_))).filter(own))
    }

    fn is_constant(&self, value: i64) -> bool {
        self.constants.contains(&value)
    }

    /// Whether the number is right in some role, leaving out those on the track of `besides`.
    fn is_explained(&self, at: usize, besides: Option<&Chain>) -> bool {
        let Some(value) = self.log.value(at) else { return false };
        let on_a_track = |chain: &Chain| {
            let other = besides.is_none_or(|it| it.track.states != chain.track.states);
            let shown = |&state| chain.track.view.of(self.puzzle.m, state).contains(&value);
            let beside = |&it: &usize| it.abs_diff(at) <= 4 && self.log.value(it) == Some(value);
            // In part 1, the tracks hold too many of the possible values.
            let on_it = match self.puzzle.part {
                Part::One => chain.rows.iter().any(|row| row.at.iter().any(beside)),
                Part::Two => chain.track.states.iter().any(shown),
            };
            other && on_it
        };
        let is_of_the_power = |track: &Track| {
            let holds = |state: &Map| [state.a, state.b].contains(&value);
            !matches!(track.route, Route::Lines(_)) && track.states.iter().any(holds)
        };
        let is_the_start_of_one = || {
            let on_tracks =
                self.tracks.iter().flat_map(|it| &it.states).flat_map(|it| [it.a, it.b]);
            let mut known = on_tracks.chain(self.by_products.iter().copied());
            known.any(|right| self.log.may_stand_for(at, right, self.puzzle.m.size))
        };
        value == self.puzzle.answer
            || (self.puzzle.part == Part::Two && self.log.ends_with(at) && is_the_start_of_one())
            || (besides.is_none() && self.is_constant(value))
            || self.by_products.contains(&value)
            || self.is_on_a_walk(value)
            || self.is_in_a_series(value)
            || self.chains.iter().any(on_a_track)
            || (besides.is_some()
                && self.is_telling(value)
                && self.tracks.iter().any(is_of_the_power))
    }

    fn other_part(&self) -> Part {
        if self.puzzle.part == Part::One { Part::Two } else { Part::One }
    }
}
