//! Finds the row of a loop at which a log leaves its track.

use itertools::Itertools;

use super::chain::{Chain, Row};
use super::fault::{Fault, Working};
use super::track::{Route, Track, View};
use super::{Difference, Evidence};
use crate::Part;
use crate::model::fold::{Convention, Direction, Fold, Kind, Move, read};
use crate::model::power::Order;
use crate::model::{Arithmetic, Edit, Map};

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

        // With a rare view or start, a mistake may look just like a right program.
        let usual = |track: &Track| match track.view {
            View::Position => track.start == Map::constant(puzzle.target),
            view => [View::Both, View::TopCards].contains(&view),
        };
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
            for (wrong, right) in tracks.filter(|(it, _)| usual(it)) {
                chains
                    .extend(Chain::follow(&self.log, m, &wrong).map(|chain| (chain, right, edit)));
            }
        }
        chains.retain(|(chain, ..)| chain.is_beyond_chance(&self.log));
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

    /// Which of the row's numbers is wrong, the first if both are, and what it should be.
    fn wrong_side(&self, track: &Track, row: Row) -> Option<(usize, i64)> {
        let (m, log) = (self.puzzle.m, &self.log);
        let right = track.view.of(m, track.states[row.step]);
        // The second card is wrong whenever the first is.
        let sides = if track.view == View::TopCards { [1, 0] } else { [0, 1] };
        let side = sides.into_iter().find(|&side| log.value(row.at[side]) != Some(right[side]))?;
        (!log.may_stand_for(row.at[side], right[side], m.size)).then_some((side, right[side]))
    }

    fn in_the_lines(&self, track: &Track, last: Option<Row>, row: Row) -> Option<Fault> {
        let Route::Lines(convention) = track.route else { return None };
        let (m, moves) = (self.puzzle.m, &self.puzzle.moves);
        let (side, right) = self.wrong_side(track, row)?;
        let (index, theirs) = (self.index_of(convention, row.step), self.log.value(row.at[side])?);
        if self.is_of_the_other_part(track, row, side) {
            return None;
        }
        let before = |step: usize| step.checked_sub(1).map_or(track.start, |it| track.states[it]);
        let working = |step: usize, before: Map| {
            let technique = convention.map_of(moves[self.index_of(convention, step)]);
            if convention.joins_outside() {
                Working::join(before, technique)
            } else {
                Working::join(technique, before)
            }
        };

        let line = self.lines[index];
        let (name, of_b) = track.name(side);
        let mut fault = Fault::new(Difference::Line(line.number), row.at[side], name, right);
        let verb = if convention == Convention::Backward { "undoes" } else { "does" };
        fault.step = format!("That step {verb} `{}`.", line.technique);
        fault.after_a_gap = last.map_or(0, |last| last.step + 1) < row.step;

        for edit in Edit::to_the_lines().filter(|&edit| convention.admits(&[edit])) {
            let misread = read(moves, &[edit]);
            let Some(&next) = misread.get(convention.index(row.step, misread.len())) else {
                continue;
            };
            let state = Fold::new(m, convention, &[edit]).step(before(row.step), next);
            let moves_on = matches!(edit, Edit::Read(it) if it.moves_the_lines()) && row.step > 0;
            if track.view.of(m, state).map(Some) == row.at.map(|at| self.log.value(at)) && !moves_on
            {
                fault.causes.push(vec![edit]);
            }
        }

        let Some(of_b) = of_b else { return Some(fault) };
        // The program's own numbers may be negative or unreduced, and an overflow depends on that.
        let mut held = before(row.step);
        if let Some(last) = last.filter(|_| !fault.after_a_gap) {
            let [a, b] =
                last.at.map(|at| self.log.unreduced(at).filter(|it| it.abs_diff(0) < 1 << 62));
            held.a = a.filter(|_| matches!(track.view, View::Both | View::OnlyA)).unwrap_or(held.a);
            held.b = b.filter(|_| track.view != View::OnlyA).unwrap_or(held.b);
        }
        let step = working(row.step, held)[usize::from(of_b)];
        let rounded = self.log.unreduced(fault.at).is_some_and(|printed| step.rounds_to(printed));
        let overflows =
            self.with_faulty_inverses(step, convention, moves[index]).any(|it| it == theirs);
        if self.puzzle.part == Part::Two && (rounded || overflows) || rounded {
            fault.causes.push(vec![Edit::Overflow]);
        }
        let widths = (0..row.step).flat_map(|step| working(step, before(step))).map(Working::width);
        fault.first_to_outgrow = step.width() > widths.max().unwrap_or(0);
        fault.working = Some(step);
        Some(fault)
    }

    /// What an overflow makes of a step, also if it strikes in Fermat's inverse of the increment.
    fn with_faulty_inverses(
        &self,
        step: Working,
        convention: Convention,
        next: Move,
    ) -> impl Iterator<Item = i64> {
        let m = self.puzzle.m;
        let divides = next.kind == Kind::Deal && convention.direction() == Direction::Undoes;
        let inverses = faulty_inverses(m, next.does.a).filter(move |_| divides);
        let others = inverses.map(move |inverse| {
            if convention.joins_outside() {
                Working { factor: inverse, ..step }
            } else {
                Working { last: inverse, ..step }
            }
        });
        let others = others.flat_map(move |other| other.overflowed(m).chain([other.right(m)]));
        step.overflowed(m).chain(others)
    }

    /// Whether the row is right for the other part's deck, as in a log of both parts.
    fn is_of_the_other_part(&self, track: &Track, row: Row, side: usize) -> bool {
        let Route::Lines(convention) = track.route else { return false };
        let m = Arithmetic::exact(self.other_part().cards());
        let Some(moves) = Move::all(self.lines, m) else { return false };
        let indexes = convention.order(moves.len()).take(row.step + 1);
        let fold = Fold::new(m, convention, &[]);
        let state = indexes.fold(track.start, |map, index| fold.step(map, moves[index]));
        let printed = self.log.numeral(row.at[side]).map(|(numeral, _)| numeral.residue(m.size));
        printed == Some(track.view.of(m, state)[side])
    }

    fn in_the_power(&self, track: &Track, last: Row, row: Row) -> Option<Fault> {
        let m = self.puzzle.m;
        let (side, right) = self.wrong_side(track, row)?;
        let of_b = track.view == View::OnlyB || side == 1;
        let (difference, name) =
            if of_b { (Difference::Offset, "`b`") } else { (Difference::Power, "`a`") };
        let mut fault = Fault::new(difference, row.at[side], name, right);
        let (before, after) = (track.states[last.step], track.states[row.step]);
        if matches!(track.route, Route::Doubling(_)) {
            return Some(self.in_a_doubling(fault, before, 1 << row.step));
        }
        // What was joined on is what lies between the two totals.
        let joined = m.then(m.invert(before), after);
        fault.step = "That step joins more shuffles to the total.".to_owned();
        if before.a != 0 {
            let ways = [Working::join(before, joined), Working::join(joined, before)];
            let ways = ways.map(|both| both[usize::from(of_b)]);
            let theirs = self.log.value(fault.at)?;
            if ways.iter().any(|way| way.overflowed(m).contains(&theirs)) {
                fault.causes.push(vec![Edit::Overflow]);
            }
            fault.working = Some(ways[0]);
        }
        Some(fault)
    }
}

/// Fermat's inverse of `x`, as each faulty arithmetic gets it.
pub(super) fn faulty_inverses(m: Arithmetic, x: i64) -> impl Iterator<Item = i64> {
    m.faulty().flat_map(move |way| Order::ALL.map(|order| order.inverse(way, x)))
}

impl Track {
    /// What the user calls one side of a row, and whether it is the state's `b`, its `a` or neither.
    fn name(&self, side: usize) -> (&'static str, Option<bool>) {
        let offset = self.route == Route::Lines(Convention::OffsetAndIncrement);
        match (self.view, side) {
            (View::Position, _) => ("position", Some(true)),
            (View::PositionFromOne, _) => ("position", None),
            (View::TopCards, 0) => ("second card", None),
            (View::TopCards, _) => ("top card", Some(true)),
            (View::OnlyA, _) | (View::Both | View::MinusB, 0) => {
                (if offset { "increment" } else { "`a`" }, Some(false))
            }
            (View::MinusB, _) => ("`b`", None),
            _ => (if offset { "offset" } else { "`b`" }, Some(true)),
        }
    }
}
