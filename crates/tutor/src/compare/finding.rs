//! Puts the evidence together: the right answer, or else the first proved fault, or else the
//! frontier of what is right.

use super::fault::{Difference, Fault};
use super::log::{Log, NOT_WHOLE};
use super::maps::Maps;
use super::proof::{is_long, proves, weigh};
use super::table::{Loop, Table};
use super::{answer, lines};
use crate::Line;
use crate::model::Map;
use crate::model::route::Routes;

pub(super) struct Finding<'a> {
    pub(super) table: Option<Table<'a>>,
    pub(super) maps: Maps<'a>,
    /// Whether it follows the target from shuffle to shuffle.
    pub(super) walks: bool,
    pub(super) end: End,
}

pub(super) enum End {
    RightAnswer,
    /// The right answer, but negative or not wrapped round, and not called the answer.
    Unwrapped,
    /// Its difference is unknown if it is a wrong answer whose cause may lie anywhere.
    Fault(Fault),
    /// Nothing that could be a value comes after the last right one.
    StopsShort,
    Unexplained,
}

impl<'a> Finding<'a> {
    pub(super) fn new(log: &'a Log, routes: &'a Routes, loops: &'a [Loop], lines: &[Line]) -> Self {
        let table = lines::table(log, routes, loops);
        let maps = Maps::new(log, routes, loops, table.as_ref());
        let is_there = |it| log.first(it).is_some() && proves(weigh(routes.m, it, log.len()));
        // Two shuffles are no walk yet: some programs solve for `a` and `b` from them.
        let walks = routes.walks().iter().any(|walk| is_there(walk.states[3].b));
        let mut finding = Self { table, maps, walks, end: End::Unexplained };
        finding.end = finding.end(log, routes, lines);
        finding
    }

    fn end(&self, log: &Log, routes: &Routes, lines: &[Line]) -> End {
        let table = self.table.as_ref();
        let labelled = answer::labelled_wrong(log, routes);
        let is_complete = table.is_some_and(Table::is_complete);
        let last_row = table.and_then(|it| it.rows[..it.right_rows()].last());
        // In a row, it is the answer only as the position after the last line.
        let mut rows = table.iter().flat_map(|it| &it.rows);
        let apart = answer::right(log, routes).filter(|&at| !rows.any(|row| row.has(at)));
        let end =
            last_row.filter(|row| is_complete && row.theirs.b == routes.answer).map(|row| row.at.1);
        match apart.or(end) {
            Some(at) if answer::is_exactly(log, routes, at) => return End::RightAnswer,
            Some(_) if labelled.is_none() => return End::Unwrapped,
            _ => {}
        }
        let is_through = is_complete || self.maps.furthest.is_some();
        if !is_through && let Some(fault) = lines::fault(log, routes, lines, table) {
            return End::Fault(fault);
        }
        // Rows that are off, though not proved wrong, may be the cause of whatever follows.
        let is_sound = is_through || table.is_none_or(Table::is_right);
        let in_a_map = (is_through || table.is_none()).then(|| self.maps.fault(labelled));
        if let Some(fault) = in_a_map.flatten() {
            return End::Fault(fault);
        }

        let frontier = last_row.map(|row| row.at.1).max(self.maps.furthest.map(|it| it.1));
        let Map { a, b } = self.maps.furthest.map_or(Map::IDENTITY, |it| it.0);
        let is_known = |value| [a, b, routes.target].contains(&value) || self.maps.is_right(value);
        let is_strange = |&at: &usize| match log.values[at] {
            NOT_WHOLE => true,
            value => is_long(routes.m, value) && !is_known(value),
        };
        let strange = frontier.filter(|_| is_sound).map(|at| log.below(at).find(is_strange));
        match answer::wrong(log, routes, lines, labelled) {
            Some((at, causes)) => {
                let is_first = strange.is_some_and(|first| first.is_none_or(|first| first >= at));
                let difference = if is_first { Difference::Answer } else { Difference::Unknown };
                End::Fault(Fault { difference, at, working: None, causes })
            }
            None if strange == Some(None) => End::StopsShort,
            None => End::Unexplained,
        }
    }
}
