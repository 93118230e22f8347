//! Redoes the one step that went wrong, rightly and with each known mistake.

use itertools::Itertools;

use super::chain::Row;
use super::fault::{Fault, Working};
use super::finals::Stage;
use super::track::{Route, Track, View};
use super::{Difference, Evidence};
use crate::Part;
use crate::model::fold::{Convention, Direction, Fold, Kind, Move, read};
use crate::model::power::{Order, doubled_with_stale_multiplier};
use crate::model::{Arithmetic, Edit, Map};

impl Evidence<'_> {
    /// Which of the row's numbers is wrong, the first if both are, and what it should be.
    fn wrong_side(&self, track: &Track, row: Row) -> Option<(usize, i64)> {
        let (m, log) = (self.puzzle.m, &self.log);
        let right = track.view.of(m, track.states[row.step]);
        // The second card is wrong whenever the first is.
        let sides = if track.view == View::TopCards { [1, 0] } else { [0, 1] };
        let side = sides.into_iter().find(|&side| log.value(row.at[side]) != Some(right[side]))?;
        (!log.may_stand_for(row.at[side], right[side], m.size)).then_some((side, right[side]))
    }

    pub(super) fn in_the_lines(&self, track: &Track, last: Option<Row>, row: Row) -> Option<Fault> {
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
        if rounded || (self.puzzle.part == Part::Two && overflows) {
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

    pub(super) fn in_the_power(&self, track: &Track, last: Row, row: Row) -> Option<Fault> {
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
        "That step joins more shuffles to the total.".clone_into(&mut fault.step);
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

    /// The fault where `side` of the stage's map should have been.
    pub(super) fn at_stage(
        &self,
        stage: Stage,
        from: Option<Stage>,
        side: usize,
        at: usize,
    ) -> Fault {
        let Map { a, b } = stage.map;
        let (right, once) = ([a, b][side], self.puzzle.once(stage.direction));
        let of_the_power = [Difference::Power, Difference::Offset][side];
        let fault = |difference, names: [&'static str; 2], step: &str| Fault {
            step: step.to_owned(),
            ..Fault::new(difference, at, names[side], right)
        };
        match from {
            Some(from) if from.shuffles == stage.shuffles => Fault {
                working: (side == 1).then(|| inverting(from.map, stage.map)[1]),
                ..fault(
                    Difference::Inverse,
                    ["`C`", "`D`"],
                    "That step inverts `a*x + b` to `C*y + D`, where `C*a` is 1 and `D` is `-C*b`.",
                )
            },
            _ if stage.shuffles == 1 => Fault {
                after_a_gap: true,
                ..fault(Difference::Lines, ["`a`", "`b`"], "That is the map of one whole shuffle.")
            },
            _ if stage.shuffles == 2 => {
                self.in_a_doubling(fault(of_the_power, ["`a`", "`b`"], ""), once, 2)
            }
            _ => {
                let series = Working {
                    factor: self.puzzle.series(stage.direction, a),
                    last: once.b,
                    plus: 0,
                };
                let step = [
                    "That step repeats the map `K` times, which makes its multiplier `A = a^K`.",
                    "That step repeats the map, which makes its offset `B = S*b`. `S` is `A - 1` \
                     times the modular inverse of `a - 1`.",
                ];
                Fault {
                    working: (side == 1 && once.a != 1).then_some(series),
                    after_a_gap: from.is_none(),
                    ..fault(of_the_power, ["`A`", "`B`"], step[side])
                }
            }
        }
    }

    /// Adds to a `fault` in the row for `shuffles` shuffles what the row `before` it shows.
    fn in_a_doubling(&self, mut fault: Fault, before: Map, shuffles: u64) -> Fault {
        let (m, theirs) = (self.puzzle.m, self.log.value(fault.at));
        let of_b = fault.difference == Difference::Offset;
        let working = Working::join(before, before)[usize::from(of_b)];
        fault.step =
            format!("That step doubles the map to {shuffles} shuffles: `a*a`, and `a*b + b`.");
        if of_b && theirs == Some(doubled_with_stale_multiplier(m, before).b) {
            fault.causes.push(vec![Edit::StaleMultiplier]);
        }
        if working.overflowed(m).any(|wrong| Some(wrong) == theirs) {
            fault.causes.push(vec![Edit::Overflow]);
        }
        let divided = self.chain_of_the_lines().is_some_and(|chain| chain.track.divides());
        fault.first_to_outgrow = shuffles == 2 && working.width() > 0 && !divided;
        fault.working = Some(working);
        fault
    }
}

/// How `inverse` comes of `map`. Its `a` takes no product.
pub(super) fn inverting(map: Map, inverse: Map) -> [Working; 2] {
    [
        Working { factor: 1, last: inverse.a, plus: 0 },
        Working { factor: -inverse.a, last: map.b, plus: 0 },
    ]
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
            (View::CardAt(_), _) => ("card", None),
            (View::TopCards, 0) => {
                (if offset { "second card" } else { "position of card 1" }, None)
            }
            (View::TopCards, _) => {
                (if offset { "top card" } else { "position of card 0" }, Some(true))
            }
            (View::OnlyA, _) | (View::Both | View::MinusB, 0) => {
                (if offset { "increment" } else { "`a`" }, Some(false))
            }
            (View::MinusB, _) => ("`b`", None),
            _ => (if offset { "offset" } else { "`b`" }, Some(true)),
        }
    }
}
