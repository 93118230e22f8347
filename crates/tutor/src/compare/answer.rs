//! Finds the answer in a log, right or wrong.

use itertools::Itertools;

use super::chain::bits;
use super::fault::{Fault, Working};
use super::log::{Log, NOT_WHOLE};
use super::track::{Puzzle, Route, Track, View};
use super::{Difference, Evidence};
use crate::Part;
use crate::check::smallest_sets;
use crate::model::edit::{Miscount, Misreading};
use crate::model::fold::Direction;
use crate::model::{Edit, Map};

/// The answer that a log ends on, where that is surely a wrong one.
pub(super) struct WrongAnswer {
    pub(super) at: usize,
    pub(super) causes: Vec<Vec<Edit>>,
    /// The numbers that the log worked it out from.
    pub(super) from: Option<[usize; 2]>,
}

impl WrongAnswer {
    /// Whether it outweighs a right answer earlier in the log.
    pub(super) fn spoils(&self, log: &Log, part: Part) -> bool {
        let finishes = |set: &Vec<Edit>| matches!(set[..], [Edit::Finish(_) | BLANK_LINE]);
        log.is_called_the_answer(self.at, part) || self.causes.iter().any(finishes)
    }
}

/// The one mistake in the lines that leaves all of their rows right.
pub(super) const BLANK_LINE: Edit = Edit::Read(Misreading::BlankLine);

impl Evidence<'_> {
    /// In part 1 the answer may turn up by chance, so it must stand out.
    pub(super) fn right_answer(&self) -> Option<usize> {
        let (log, Puzzle { answer, part, .. }) = (&self.log, &self.puzzle);
        let (last, telling) = (self.last_value(), self.is_telling(*answer));
        let ends_a_chain = |at| self.chains.iter().any(|chain| chain.last().at == [at, at]);
        let stands_out = |&at: &usize| {
            telling || Some(at) == last || log.is_called_the_answer(at, *part) || ends_a_chain(at)
        };
        log.find(*answer).filter(stands_out).last()
    }

    /// The last number that may be the program's answer.
    pub(super) fn last_value(&self) -> Option<usize> {
        let (log, part) = (&self.log, self.puzzle.part);
        self.tail().rfind(|&at| {
            let plausible = match (part, log.value(at)) {
                (_, None | Some(NOT_WHOLE)) => false,
                (Part::One, Some(value)) => {
                    let small = log.unreduced(at).is_some_and(|it| it.abs_diff(0) < 1 << 32);
                    value == self.puzzle.answer
                        || (small && !self.is_constant(value) && !log.is_echo(at))
                }
                (Part::Two, Some(value)) => self.is_telling(value) && !self.is_constant(value),
            };
            log.is_called_the_answer(at, part) || (plausible && !log.is_timing(at))
        })
    }

    pub(super) fn wrong_answer(&self) -> Option<WrongAnswer> {
        let (log, puzzle, m) = (&self.log, &self.puzzle, self.puzzle.m);
        let at = self.last_value()?;
        let value = log.value(at).filter(|&value| value != puzzle.answer)?;
        let called = log.is_called_the_answer(at, puzzle.part) && !self.is_other_answer(at);
        if !(called || self.is_strange(at)) || log.may_stand_for(at, puzzle.answer, m.size) {
            return None;
        }
        // A log that stops early ends on a right row, however few rows it has.
        let lines = self.tracks.iter().filter(|track| matches!(track.route, Route::Lines(_)));
        let mut tracks = lines.filter(|track| {
            let same = |other: &Track| (other.view, &other.states) == (track.view, &track.states);
            self.chains.iter().any(|chain| same(&chain.track))
                || (track.is_usual && track.view == View::Position)
                || (puzzle.part == Part::Two && track.view != View::PositionFromOne)
        });
        let shows =
            |track: &Track| track.states.iter().any(|&it| track.view.of(m, it).contains(&value));
        let stops_early = puzzle.part == Part::One && self.stops_in_the_lines();
        if !called && (stops_early || tracks.any(shows)) {
            return None;
        }
        let whole = value != NOT_WHOLE;
        let mut causes = if whole {
            smallest_sets(self.lines, puzzle.part.into(), value.into())
        } else {
            vec![]
        };
        // Part 1's few answers match a pair of mistakes too easily.
        causes.retain(|set| called || puzzle.part == Part::Two || set.len() == 1);

        // A number beside its own count of shuffles is a report of progress.
        let beside = at.checked_sub(1).filter(|&before| log.line(before) == log.line(at));
        let count = beside.and_then(|before| log.value(before)).map(i64::cast_unsigned);
        let is_progress =
            |edit: &Edit| matches!(*edit, Edit::Count(Miscount::Solved, it) if Some(it) == count);
        if !called && causes.iter().flatten().any(is_progress) {
            return None;
        }

        let from = self.map_that_gives(at, value);
        let is_all_that_is_left = puzzle.part == Part::Two
            && self.last_right_stage().is_some_and(|stage| stage.shuffles > 2)
            && !log.has(puzzle.answer);
        let sure = called || !causes.is_empty() || from.is_some() || is_all_that_is_left;
        sure.then_some(WrongAnswer { at, causes, from })
    }

    /// Two numbers shortly before `at` that give its `value`, as the map of the last step.
    fn map_that_gives(&self, at: usize, value: i64) -> Option<[usize; 2]> {
        let (log, Puzzle { part, m, target, .. }) = (&self.log, &self.puzzle);
        // In part 1 a pair fits by chance too often to try many, or to speak against a right map.
        let tries = match part {
            Part::Two => usize::MAX,
            Part::One
                if self.last_right_stage().is_some() || self.chain_of_the_lines().is_some() =>
            {
                0
            }
            Part::One => 6,
        };
        let near = (at.saturating_sub(12)..at).rev().tuple_windows();
        let near = near.flat_map(|(y, x)| [[x, y], [y, x]]).filter_map(|pair| {
            let map = Map { a: log.value(pair[0])?, b: log.value(pair[1])? };
            let is_strange = bits(*m, map.a) > 7 && pair.iter().any(|&at| self.is_strange(at));
            is_strange.then_some((pair, map))
        });
        let gives = |map: Map| {
            let way = Working { factor: map.a, last: *target, plus: map.b };
            way.right(*m) == value || (*part == Part::Two && way.overflowed(*m).contains(&value))
        };
        near.take(tries).find(|&(_, map)| gives(map) || gives(m.invert(map))).map(|(pair, _)| pair)
    }

    pub(super) fn in_the_answer(&self, wrong: WrongAnswer) -> Fault {
        let (part, target) = (self.puzzle.part, self.puzzle.target);
        let mut fault = Fault::new(Difference::Answer, wrong.at, "answer", self.puzzle.answer);
        let (direction, verb) = match part {
            Part::One => (Direction::Does, "does the shuffle"),
            Part::Two => (Direction::Undoes, "undoes all the shuffles"),
        };
        fault.step = format!("The last step puts {target} in the map that {verb}.");
        let reached = self.last_right_stage().map(|stage| stage.shuffles);
        fault.after_a_gap = reached != Some(part.times()) && !self.log.has(self.puzzle.answer);
        if wrong.causes.contains(&vec![BLANK_LINE]) && self.log.has(self.puzzle.answer) {
            fault.difference = Difference::Lines;
            "After the last line, the program goes on.".clone_into(&mut fault.step);
        }
        fault.causes = wrong.causes;
        let Map { a, b } = self.puzzle.all(direction);
        let (theirs, working) =
            (self.log.value(wrong.at), Working { factor: a, last: target, plus: b });
        if working.overflowed(self.puzzle.m).any(|it| Some(it) == theirs) {
            fault.causes = vec![vec![Edit::Overflow]];
        }
        fault
    }

    /// Whether the log has whole rows of the lines, but not the last.
    fn stops_in_the_lines(&self) -> bool {
        self.chain_of_the_lines().is_some_and(|chain| chain.last().step + 1 < self.lines.len())
    }

    fn is_other_answer(&self, at: usize) -> bool {
        let answer = self.other_part().answer(self.lines).ok().map(u64::cast_signed);
        answer.is_some() && self.log.unreduced(at) == answer
    }
}
