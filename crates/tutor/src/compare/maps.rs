//! Follows a log from the map of one shuffle to the last map, and proves the first wrong one.

use std::collections::HashSet;

use itertools::Itertools;

use super::fault::{Difference, Fault, Half};
use super::log::Log;
use super::proof::{Bits, is_long, proves, weigh};
use super::table::{Loop, Table};
use crate::model::route::{Routes, Stage, Step, Track};
use crate::model::{Edit, Map};

/// A wrong map is looked for among this many numbers after the last right one.
const REACH: usize = 512;

/// The right maps that a log has.
pub(super) struct Maps<'a> {
    log: &'a Log,
    routes: &'a Routes,
    tracks: Vec<Track>,
    /// Every number that some right route makes.
    right: HashSet<i64>,
    /// The furthest right map, and the index of its later half.
    pub(super) furthest: Option<(Map, usize)>,
}

/// A step that starts from a map of the log, and whose result the log lacks.
pub(super) struct Gap<'a> {
    pub(super) from: Map,
    pub(super) step: Step,
    pub(super) to: Map,
    rest: &'a [Step],
}

impl<'a> Maps<'a> {
    pub(super) fn new(
        log: &'a Log,
        routes: &'a Routes,
        loops: &[Loop],
        table: Option<&Table>,
    ) -> Self {
        let tracks = routes.onward();
        let states = || tracks.iter().flat_map(|track| &track.states);
        let all = states().chain(loops.iter().flat_map(|it| &it.track.states));
        let right = all.flat_map(|state| [state.a, state.b]).collect();
        let mut maps = Self { log, routes, tracks: vec![], right, furthest: None };

        let last = table.filter(|table| table.is_complete()).and_then(|table| table.rows.last());
        let last = last.filter(|row| row.at.0.is_some()).map(|row| (row.theirs, row.at.1));
        let found = states().filter_map(|&map| Some((map, maps.find(map)?))).chain(last);
        maps.furthest = found.max_by_key(|&(map, at)| (routes.stage(map), at));
        Self { tracks, ..maps }
    }

    /// Whether a right route makes this number, where that is no accident.
    pub(super) fn is_right(&self, value: i64) -> bool {
        self.right.contains(&value) && proves(weigh(self.routes.m, value, self.right.len()))
    }

    /// The steps that may come next.
    pub(super) fn gaps(&self) -> impl Iterator<Item = Gap<'_>> {
        let reached = self.furthest.map(|(map, _)| self.routes.stage(map));
        let steps = self.tracks.iter().flat_map(|Track { steps, states }| {
            let ends = states.iter().tuple_windows().enumerate();
            ends.map(|(at, (&from, &to))| Gap { from, step: steps[at], to, rest: &steps[at + 1..] })
        });
        steps.filter(move |&Gap { from, step, to, .. }| {
            let stage = Some(self.routes.stage(to));
            let is_ahead = stage > reached || (stage == reached && stage == Some(Stage::Round));
            let is_first = matches!(step, Step::Lines(..)) && reached.is_none();
            let starts = is_first || self.find(from).is_some();
            is_ahead && starts && !matches!(step, Step::Ask(_)) && self.find(to).is_none()
        })
    }

    /// The first pair of numbers that stands for a next map, and is proved wrong. `answer` is the
    /// index of a wrong answer that the log labels as such.
    pub(super) fn fault(&self, answer: Option<usize>) -> Option<Fault> {
        let start = self.furthest.map_or(0, |(_, at)| at + 1);
        let indexes = (start..self.log.len()).take(REACH);
        let pairs = indexes.tuple_windows().flat_map(|(x, y)| [[x, y], [y, x]]);
        let is_long = |&at: &usize| is_long(self.routes.m, self.log.values[at]);
        let pairs = pairs.filter(|pair| pair.iter().any(is_long)).collect_vec();
        let mut proved = vec![];
        for gap in self.gaps().filter(|_| !pairs.is_empty()) {
            let edits = Edit::all(self.routes.attempt.question);
            let slips = self.routes.slips(edits, gap.step, gap.from);
            let weigh = |&at| self.weigh(&gap, at, &slips, pairs.len(), answer);
            proved.extend(pairs.iter().find_map(weigh));
        }
        // Two steps may claim the same pair.
        let first = proved.into_iter().min_by_key(|&(at, evidence, _)| (at, -evidence));
        first.map(|(.., fault)| fault)
    }

    /// Where the pair is and how much speaks against it, if it is proved a wrong result of `gap`.
    fn weigh(
        &self,
        gap: &Gap,
        at: [usize; 2],
        slips: &[(Edit, Map)],
        tries: usize,
        answer: Option<usize>,
    ) -> Option<(usize, Bits, Fault)> {
        let (m, [a, b]) = (self.routes.m, at.map(|at| self.log.values[at]));
        let (theirs, end) = (Map { a, b }, at[0].max(at[1]));
        let half = Half::between(theirs, gap.to);
        let (wrong, has_a_right_half) = (half.of(theirs), a == gap.to.a || b == gap.to.b);
        if wrong == half.of(gap.to) || self.is_right(wrong) {
            return None;
        }
        let gives = |map| Half::between(map, gap.to) == half && half.of(map) == wrong;
        let causes = slips.iter().filter(|it| gives(it.1)).map(|it| it.0).dedup().collect_vec();
        let is_known = causes.iter().any(|edit| !edit.may_be_on_the_way());
        let known = if is_known { weigh(m, wrong, tries * slips.len()) } else { 0 };

        let (mut state, mut carried) = (theirs, 0);
        // Any loop of the power may start from any map, so a round must show that it is one.
        let is_placed = has_a_right_half || self.routes.stage(gap.to) != Stage::Round;
        for &step in gap.rest.iter().take(if is_placed { 3 } else { 0 }) {
            state = step.after(m, state);
            let Some(later) = self.log.last(state.b).filter(|&later| later > end) else { continue };
            // Right programs repeat and invert other spellings of `b`, and try out other counts.
            let tells = match step {
                _ if self.routes.is_a_power(theirs) => Some(later) == answer,
                Step::Ask(_) => true,
                _ => half == Half::A,
            };
            if tells && !self.is_right(state.b) {
                let least = weigh(m, state.b, tries * (self.log.len() - end - 1));
                carried = carried.max(least.min(weigh(m, a, 1)).min(weigh(m, b, 1)));
            }
        }
        // Once the program is known to be wrong, a right half shows that this is its map.
        let half_right =
            if has_a_right_half { weigh(m, if half == Half::A { b } else { a }, 1) } else { 0 };
        let evidence = known + carried + half_right;
        let is_proved = proves(known + carried)
            || (answer.is_some() && known + carried > 0 && proves(evidence));
        let difference = match (gap.step, half) {
            (Step::Lines(..), _) => Difference::Lines,
            (Step::Invert, _) => Difference::Inverse,
            (_, Half::A) => Difference::Power,
            (_, Half::B) => Difference::Offset,
        };
        let (at, working) = (at[usize::from(half == Half::B)], Some((gap.step, gap.from, half)));
        let causes = causes.into_iter().map(|edit| vec![edit]).collect();
        is_proved.then_some((end, evidence, Fault { difference, at, working, causes }))
    }

    /// The index of the later half of `map`, if the log has both beyond chance. The nearer its end
    /// they stand, the fewer places were tried.
    fn find(&self, map: Map) -> Option<usize> {
        let at = self.log.first(map.a)?.max(self.log.first(map.b)?);
        let weight = |it| Some(weigh(self.routes.m, it, self.log.len() - self.log.last(it)?));
        (map.a != 0 && proves(weight(map.a)? + weight(map.b)?)).then_some(at)
    }
}
