//! Follows a log from the map of one shuffle to the last map.

use std::collections::HashSet;

use itertools::Itertools;

use super::log::Log;
use super::proof::{proves, weigh};
use super::table::{LogTable, Loop};
use crate::model::Map;
use crate::model::route::{Action, Routes, Stage, Track};

/// The right maps that a log has.
pub(super) struct Maps<'a> {
    pub(super) log: &'a Log,
    pub(super) routes: &'a Routes,
    tracks: Vec<Track>,
    /// Every number that some right route makes.
    right: HashSet<i64>,
    /// The furthest right map, and the index of its later half.
    pub(super) furthest: Option<(Map, usize)>,
}

/// A step that starts from a map of the log, and whose result the log lacks.
pub(super) struct Gap<'a> {
    pub(super) from: Map,
    pub(super) step: Action,
    pub(super) to: Map,
    /// The steps that follow it.
    pub(super) rest: &'a [Action],
}

impl<'a> Maps<'a> {
    pub(super) fn new(
        log: &'a Log,
        routes: &'a Routes,
        loops: &[Loop],
        table: Option<&LogTable>,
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
            let is_first = matches!(step, Action::Lines(..)) && reached.is_none();
            let starts = is_first || self.find(from).is_some();
            is_ahead && starts && !matches!(step, Action::Ask(_)) && self.find(to).is_none()
        })
    }

    /// The index of the later half of `map`, if the log has both beyond chance. The nearer its end
    /// they stand, the fewer places were tried.
    fn find(&self, map: Map) -> Option<usize> {
        let at = self.log.first(map.a)?.max(self.log.first(map.b)?);
        let weight = |it| Some(weigh(self.routes.m, it, self.log.len() - self.log.last(it)?));
        (map.a != 0 && proves(weight(map.a)? + weight(map.b)?)).then_some(at)
    }
}
