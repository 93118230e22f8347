//! Puts the evidence together: the right answer, or else the first proved fault, or else the
//! frontier of what is right.

use super::answer::WrongResult;
use super::fault::{Difference, Fault};
use super::lines;
use super::log::{Log, NOT_WHOLE};
use super::maps::Maps;
use super::proof::{is_long, proves, weigh};
use super::rival::vouches;
use super::suspect::{Context, wrong_map};
use super::table::{LogTable, Loop};
use crate::Line;
use crate::model::Map;
use crate::model::fold::Convention;
use crate::model::route::{Action, Routes};
use crate::reading::{Found, Label, Reading};

pub(super) struct Finding<'a> {
    pub(super) table: Option<LogTable<'a>>,
    pub(super) maps: Maps<'a>,
    /// Whether it follows the target from shuffle to shuffle.
    pub(super) walks: bool,
    pub(super) conclusion: Conclusion,
}

pub(super) enum Conclusion {
    RightAnswer,
    /// It ends on the right answer, but negative or not wrapped round, and with no label.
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
    pub(super) fn new(
        log: &'a Log,
        routes: &'a Routes,
        loops: &'a [Loop],
        lines: &[Line],
        reading: &Reading,
    ) -> Self {
        let table = lines::table(log, routes, loops);
        let maps = Maps::new(log, routes, loops, table.as_ref());
        let is_there = |it| log.first(it).is_some() && proves(weigh(routes.m, it, log.len()));
        // Two shuffles are no walk yet: some programs solve for `a` and `b` from them.
        let walks = routes.walks().iter().any(|walk| is_there(walk.states[3].b));
        let mut finding = Self { table, maps, walks, conclusion: Conclusion::Unexplained };

        finding.conclusion = finding.conclude(lines, reading);
        if finding.has_misread_the_rows(lines) {
            finding.table = None;
        }
        finding
    }

    /// Whether the rest of the log, or another reading, shows that rows which seem off are not.
    fn has_misread_the_rows(&self, lines: &[Line]) -> bool {
        let Some(table) = self.table.as_ref().filter(|it| !it.is_complete()) else { return false };
        matches!(self.conclusion, Conclusion::RightAnswer)
            || self.conclusion.reversed_loop().is_some()
            || self.maps.furthest.is_some()
            || (!table.is_right() && vouches(self.maps.log, self.maps.routes, lines, table))
    }

    /// Whether the log surely works on this part. A few rows of the other part may fit by chance.
    pub(super) fn is_this_part(&self) -> bool {
        self.table.as_ref().is_some_and(LogTable::is_right) || self.maps.furthest.is_some()
    }

    fn conclude(&self, lines: &[Line], reading: &Reading) -> Conclusion {
        let wrong = match reading {
            Reading::Right(found) if found.label != Label::None || !self.is_a_step(found) => {
                return Conclusion::RightAnswer;
            }
            Reading::Wrong(found) if !self.is_a_step(found) => {
                WrongResult::new(self.maps.log, self.maps.routes, found)
            }
            _ => None,
        };
        let fault = self.first_fault(lines, wrong);
        fault.map_or_else(|| self.without_a_fault(lines, wrong), Conclusion::Fault)
    }

    /// Whether it stands in a row, and is not the position after the last line.
    fn is_a_step(&self, found: &Found) -> bool {
        let Some(table) = &self.table else { return false };
        let ends_on_a_position = table.is_complete() && table.of.follows_a_position();
        let steps = &table.rows[..table.rows.len() - usize::from(ends_on_a_position)];
        self.maps.log.within(found.at.clone()).any(|at| steps.iter().any(|row| row.has(at)))
    }

    /// A row or a map that is proved wrong.
    fn first_fault(&self, lines: &[Line], wrong: Option<WrongResult>) -> Option<Fault> {
        let answer = wrong.filter(|it| it.is_labelled).map(|it| it.at);
        let context = Context { is_through_the_lines: self.is_through_the_lines(), answer };
        if context.is_through_the_lines {
            // A program may make one more map after the right one, as it does of a blank line.
            let is_earlier =
                || wrong.is_some_and(|it| it.comes_of_the_lines(self.maps.routes, lines));
            return wrong_map(&self.maps, context)
                .filter(|it| !it.causes.is_empty() || !is_earlier());
        }
        let in_a_row = lines::fault(self.maps.log, self.maps.routes, lines, self.table.as_ref());
        in_a_row.or_else(|| self.table.is_none().then(|| wrong_map(&self.maps, context))?)
    }

    /// The conclusion on a log in which no step on the way is proved wrong.
    fn without_a_fault(&self, lines: &[Line], wrong: Option<WrongResult>) -> Conclusion {
        let Maps { log, routes, .. } = self.maps;
        let sequel = self.sequel(log, routes);
        let blamed = wrong.and_then(|it| Some((it.at, it.causes(log, routes, lines)?)));
        let Some((at, causes)) = blamed else {
            return match sequel {
                _ if wrong.is_some_and(|it| log.values[it.at] == routes.answer) => {
                    Conclusion::Unwrapped
                }
                Sequel::Nothing => Conclusion::StopsShort,
                _ => Conclusion::Unexplained,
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
