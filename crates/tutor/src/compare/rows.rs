//! Finds the row of a loop at which a log leaves its track.

use itertools::Itertools;

use super::Evidence;
use super::chain::{Chain, Row};
use super::fault::Fault;
use super::track::{Route, Track, View};
use crate::Part;
use crate::model::fold::{Convention, Kind, Move};
use crate::model::power::Order;
use crate::model::{Edit, Map};

impl Evidence<'_> {
    /// A known mistake whose own track the log follows, well past where it leaves the right one.
    /// This places a fault even in the first steps, before the convention can be told.
    pub(super) fn misreading(&self) -> Option<(Fault, Track)> {
        const ROUNDS: usize = 40;
        let (puzzle, m) = (&self.puzzle, self.puzzle.m);
        let right = puzzle.line_tracks_of(m, &puzzle.moves, &[], ROUNDS);
        let score = |track: &Track| Chain::follow(&self.log, m, track).map(|it| it.score);
        let whole = |track: &&Track| !track.view.is_half();
        let to_beat = right.iter().filter(whole).filter_map(score).max().unwrap_or(0) + 16;

        let mut chains = vec![];
        let mut programs =
            Edit::to_the_lines().map(|edit| (edit, m, puzzle.moves.clone())).collect_vec();
        for way in m.faulty().filter(|_| puzzle.part == Part::Two) {
            programs.push((Edit::Overflow, way, puzzle.moves.clone()));
            for order in Order::ALL {
                let moves = Move::with_inverses(&puzzle.moves, |step| order.inverse(way, step));
                programs.push((Edit::Overflow, way, moves));
            }
        }
        for (edit, way, moves) in programs {
            let tracks =
                puzzle.line_tracks_of(way, &moves, &[edit], ROUNDS).into_iter().zip(&right);
            // With a rare view or start, a mistake may look just like a right program.
            for (wrong, right) in tracks.filter(|(it, _)| it.is_usual) {
                chains
                    .extend(Chain::follow(&self.log, m, &wrong).map(|chain| (chain, right, edit)));
            }
        }
        // A program with the mistake keeps to its track. Other rows may meet it for a few steps.
        let lasts = |chain: &Chain| {
            chain.rows.len() >= chain.track.states.len().min(6)
                || chain.row_after(&self.log, chain.last().at, [None; 2]).is_none()
        };
        chains.retain(|(chain, ..)| chain.is_beyond_chance(&self.log) && lasts(chain));
        let (chain, right, edit) = chains.into_iter().min_by_key(|(chain, ..)| -chain.score)?;
        let step = chain.track.states.iter().zip(&right.states).position(|(x, y)| x != y)?;
        let index = chain.rows.iter().position(|row| row.step >= step);
        let index = index.filter(|_| chain.score > to_beat)?;
        let previous = index.checked_sub(1).map(|index| chain.rows[index]);
        let mut fault = self.in_the_lines(right, previous, chain.rows[index])?;
        fault.causes.retain(|cause| *cause != [edit]);
        fault.causes.insert(0, vec![edit]);
        Some((fault, right.clone()))
    }

    /// [`Self::departure`], or an earlier one that a second error made up for, as two new stacks can.
    pub(super) fn first_departure(&self, chain: &Chain) -> Option<Fault> {
        let last = self.departure(chain)?;
        let gaps = chain.rows.iter().tuple_windows().positions(|(x, y)| y.step > x.step + 1);
        let mut earlier = gaps.take(8).filter_map(|gap| {
            let part = Chain { rows: chain.rows[..=gap].to_vec(), ..chain.clone() };
            let (fault, _) = self.next_wrong_row(&part)?;
            (fault.at < chain.rows[gap + 1].at[0].min(chain.rows[gap + 1].at[1])).then_some(fault)
        });
        Some(earlier.find(|fault| !fault.after_a_gap).unwrap_or(last))
    }

    pub(super) fn departure(&self, chain: &Chain) -> Option<Fault> {
        let (fault, row) = self.next_wrong_row(chain)?;
        (!self.recovers(chain, &fault, row)).then_some(fault)
    }

    /// The row after the chain's last right one, if it is surely a row, and surely wrong.
    fn next_wrong_row(&self, chain: &Chain) -> Option<(Fault, Row)> {
        let (log, track) = (&self.log, &chain.track);
        let values = |at: [usize; 2]| at.map(|at| log.value(at));
        let right = |step: usize| track.view.of(self.puzzle.m, track.states[step]).map(Some);
        let in_the_lines = matches!(track.route, Route::Lines(_));

        // Programs may print a row twice, as before and after, or while a total stands still.
        let [.., one, other] = chain.rows[..] else { return None };
        let repeats = log.find(log.value(one.at[1])?).take(1000).any(|at| {
            (one.at[1] + 1..other.at[1]).contains(&at) && values(one.at)[1] != values(other.at)[1]
        });
        let (mut last, mut at) = (chain.last(), chain.last().at);
        let mut rounds = 0..2 * track.states.len();
        let (row, is_regular) = loop {
            rounds.next()?;
            let step = self.step_after(chain, last.step)?;
            let is_regular;
            (at, is_regular) = chain.row_after(log, at, right(step))?;
            if values(at) == right(step) {
                last = Row { at, step };
            } else if values(at) != values(last.at) || (in_the_lines && !repeats) {
                break (Row { at, step }, is_regular);
            }
        };

        let wrong = (0..2).filter(|&side| values(row.at)[side] != right(row.step)[side]);
        let wrong = wrong.collect_vec();
        let stands_still = values(row.at) == values(last.at);
        if !stands_still && wrong.iter().all(|&side| self.is_explained(row.at[side], Some(chain))) {
            return None;
        }
        // A few totals may belong to some other right way of counting, such as by tens.
        if let (Route::Totals(_), [Some(a), Some(b)]) = (track.route, values(row.at))
            && chain.rows.len() < 4
            && self.is_a_power(Map { a, b })
        {
            return None;
        }
        // The log may skip to a later row, as with the first and the last few.
        let after = |at| chain.row_after(log, at, [None; 2]).map(|(at, _)| at);
        let next = after(row.at);
        let skips_to = |step: usize| {
            let soon = |value| (row.at[0]..row.at[0] + 40).any(|at| log.value(at) == value);
            let goes_on = || step + 1 == track.states.len() || soon(right(step + 1)[1]);
            right(step) == values(row.at) && (next.and_then(after).is_none() || goes_on())
        };
        if !stands_still && (row.step..track.states.len()).any(skips_to) {
            return None;
        }
        let fault = match track.route {
            Route::Lines(_) => self.in_the_lines(track, Some(last), row)?,
            _ => self.in_the_power(track, last, row)?,
        };
        let (half_right, left) = (wrong.len() == 1, track.states.len() - row.step - 1);
        let has_a_cause = !(fault.causes.is_empty() || stands_still);
        let sure = if row.at.iter().any(|&at| log.ends_with(at)) {
            has_a_cause && is_regular
        } else if is_regular {
            half_right || has_a_cause || next.is_some() || left == 0
        } else {
            next.and_then(after).and_then(after).is_some()
        };
        sure.then_some((fault, row))
    }

    /// The step that the log would show next. It may show every tenth, or skip the new stacks.
    fn step_after(&self, chain: &Chain, step: usize) -> Option<usize> {
        let mut later = step + 1..chain.track.states.len();
        let Route::Lines(convention) = chain.track.route else { return later.next() };
        let mut strides = chain.rows.iter().tuple_windows().map(|(x, y)| y.step - x.step);
        if let Ok(stride) = strides.all_equal_value() {
            return later.nth(stride - 1);
        }
        let kind = |step| self.puzzle.moves[self.index_of(convention, step)].kind;
        let span = chain.rows[0].step..step;
        let never_shown = |it: Kind| {
            span.clone().any(|step| kind(step) == it)
                && chain.rows.iter().all(|row| kind(row.step) != it)
        };
        let skipped = [Kind::Stack, Kind::Cut, Kind::Deal].map(|it| never_shown(it).then_some(it));
        later.find(|&step| !skipped.contains(&Some(kind(step))))
    }

    /// Whether the log has right values that a fault in `row` would have spoilt.
    fn recovers(&self, chain: &Chain, fault: &Fault, row: Row) -> bool {
        let half = if fault.at == row.at[0] { View::OnlyA } else { View::OnlyB };
        let half = if chain.track.view.is_pair() { half } else { chain.track.view };
        let goes_further = self.chains.iter().any(|other| {
            let same = other.track.states == chain.track.states && other.track.view == half;
            same && other.rows.iter().filter(|it| it.step >= row.step).count() > 3
        });
        let follows = |value| self.log.find(value).any(|at| at > row.at[0].max(row.at[1]));
        let in_the_lines = matches!(chain.track.route, Route::Lines(_));
        let later_stage = self.last_right_stage().is_some_and(|stage| {
            (in_the_lines || stage.shuffles > 2) && follows(stage.map.a) && follows(stage.map.b)
        });
        goes_further || later_stage
    }

    pub(super) fn index_of(&self, convention: Convention, step: usize) -> usize {
        convention.index(step, self.lines.len())
    }
}
