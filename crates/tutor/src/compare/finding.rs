//! Puts the evidence together: the right answer, or else the first proved fault, or else the
//! frontier of what is right.

use super::answer::Claims;
use super::fault::{Difference, Fault};
use super::log::{Log, NOT_WHOLE};
use super::maps::Maps;
use super::proof::{is_long, proves, weigh};
use super::table::{LogTable, Loop};
use super::{answer, lines};
use crate::Line;
use crate::model::Map;
use crate::model::fold::Convention;
use crate::model::route::{Action, Routes};

pub(super) struct Finding<'a> {
    pub(super) table: Option<LogTable<'a>>,
    pub(super) maps: Maps<'a>,
    /// Whether it follows the target from shuffle to shuffle.
    pub(super) walks: bool,
    pub(super) conclusion: Conclusion,
}

pub(super) enum Conclusion {
    RightAnswer,
    /// The right answer, but negative or not wrapped round, and not called the answer.
    Unwrapped,
    /// Its difference is unknown if it is a wrong answer whose cause may lie anywhere.
    Fault(Fault),
    /// Nothing that could be a value comes after the last right one.
    StopsShort,
    Unexplained,
}

/// What a log has after its last right value.
#[derive(Clone, Copy)]
enum Sequel {
    /// It has no right value, or has rows that are off and may be the cause of whatever follows.
    Unknown,
    /// Nothing that could be a value.
    Nothing,
    /// The first number that could be one, and that no right route makes, has this index.
    Strange(usize),
}

impl<'a> Finding<'a> {
    pub(super) fn new(log: &'a Log, routes: &'a Routes, loops: &'a [Loop], lines: &[Line]) -> Self {
        let table = lines::table(log, routes, loops);
        let maps = Maps::new(log, routes, loops, table.as_ref());
        let is_there = |it| log.first(it).is_some() && proves(weigh(routes.m, it, log.len()));
        // Two shuffles are no walk yet: some programs solve for `a` and `b` from them.
        let walks = routes.walks().iter().any(|walk| is_there(walk.states[3].b));
        let mut finding = Self { table, maps, walks, conclusion: Conclusion::Unexplained };

        let claims = Claims::new(log, routes, lines);
        finding.conclusion = finding
            .right_answer(log, routes, &claims)
            .or_else(|| finding.first_fault(log, routes, lines, &claims).map(Conclusion::Fault))
            .unwrap_or_else(|| finding.without_a_fault(log, routes, lines, &claims));
        // What those rows seemed to be in the right order was an accident.
        if finding.conclusion.reversed_loop().is_some() {
            finding.table = None;
        }
        finding
    }

    /// The right answer, unless the log calls another number the answer.
    fn right_answer(&self, log: &Log, routes: &Routes, claims: &Claims) -> Option<Conclusion> {
        if claims.wrong.is_some() {
            return None;
        }
        // In a row, it is the answer only as the position after the last line.
        let mut rows = self.table.iter().flat_map(|table| &table.rows);
        let apart = claims.right.filter(|&at| !rows.any(|row| row.has(at)));
        let last_row =
            self.table.as_ref().filter(|it| it.is_complete()).and_then(|it| it.rows.last());
        let at =
            apart.or(last_row.filter(|row| row.theirs.b == routes.answer).map(|row| row.at.1))?;
        Some(if answer::is_exactly(log, routes, at) {
            Conclusion::RightAnswer
        } else {
            Conclusion::Unwrapped
        })
    }

    /// A row or a map that is proved wrong.
    fn first_fault(
        &self,
        log: &Log,
        routes: &Routes,
        lines: &[Line],
        claims: &Claims,
    ) -> Option<Fault> {
        if self.is_through_the_lines() {
            return self.maps.fault(claims.wrong);
        }
        let in_a_row = lines::fault(log, routes, lines, self.table.as_ref());
        in_a_row.or_else(|| self.table.is_none().then(|| self.maps.fault(claims.wrong))?)
    }

    /// The end of a log in which no step on the way is proved wrong.
    fn without_a_fault(
        &self,
        log: &Log,
        routes: &Routes,
        lines: &[Line],
        claims: &Claims,
    ) -> Conclusion {
        let sequel = self.sequel(log, routes);
        let Some((at, causes)) = answer::wrong(log, routes, lines, claims.wrong) else {
            return if matches!(sequel, Sequel::Nothing) {
                Conclusion::StopsShort
            } else {
                Conclusion::Unexplained
            };
        };
        // The last step is to blame only if all is known to be right up to it.
        let difference = match sequel {
            Sequel::Nothing => Difference::Answer,
            Sequel::Strange(first) if first >= at => Difference::Answer,
            Sequel::Strange(_) | Sequel::Unknown => Difference::Unknown,
        };
        Conclusion::Fault(Fault { difference, at, working: None, causes })
    }

    fn sequel(&self, log: &Log, routes: &Routes) -> Sequel {
        let table = self.table.as_ref();
        let is_sound = self.is_through_the_lines() || table.is_none_or(LogTable::is_right);
        let last_row = table.and_then(|it| it.rows[..it.right_rows()].last());
        let last_right = last_row.map(|row| row.at.1).max(self.maps.furthest.map(|(_, at)| at));
        let Some(last_right) = last_right.filter(|_| is_sound) else { return Sequel::Unknown };

        let Map { a, b } = self.maps.furthest.map_or(Map::IDENTITY, |(map, _)| map);
        let is_known = |value| [a, b, routes.target].contains(&value) || self.maps.is_right(value);
        let is_strange = |&at: &usize| match log.values[at] {
            NOT_WHOLE => true,
            value => is_long(routes.m, value) && !is_known(value),
        };
        log.below(last_right).find(is_strange).map_or(Sequel::Nothing, Sequel::Strange)
    }

    /// Whether the rows, or a map that follows them, show that every line was done rightly.
    fn is_through_the_lines(&self) -> bool {
        self.table.as_ref().is_some_and(LogTable::is_complete) || self.maps.furthest.is_some()
    }
}

impl Conclusion {
    /// If the lines were taken in the wrong order: the loop's convention, and what it starts from.
    pub(super) fn reversed_loop(&self) -> Option<(Convention, Map)> {
        match self {
            Self::Fault(Fault {
                working: Some((Action::Line(way, _), from, _)), causes, ..
            }) if *causes == [[lines::REVERSED]] => Some((*way, *from)),
            _ => None,
        }
    }
}
