//! Judges the whole maps that come after the loops.
//!
//! A right program may print anything, so a number that we do not know proves nothing. It is blamed
//! only if a known mistake gives it, it is the other half of a right map, or the log's answer is
//! wrong anyway.

use itertools::{Itertools, iproduct};

use super::answer::{BLANK_LINE, WrongAnswer};
use super::chain::{bits, pairs};
use super::fault::{Fault, Working};
use super::log::NOT_WHOLE;
use super::step::{faulty_inverses, inverting};
use super::{Difference, Evidence};
use crate::Part;
use crate::model::attempt::{Attempt, Plan, Then};
use crate::model::edit::{Miscount, Misreading};
use crate::model::fold::{Convention, Direction, Fold, Spelling, read};
use crate::model::power::{Order, doubled_with_stale_multiplier, repeat};
use crate::model::{Edit, Map, overflow};

/// A whole map that a program may reach.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stage {
    pub(super) direction: Direction,
    pub(super) shuffles: u64,
    pub(super) map: Map,
}

/// How many numbers at the end of a log are looked at, where any might be a final value.
const TAIL: usize = 400;

impl Evidence<'_> {
    /// In the order that a program may pass them.
    pub(super) fn stages(&self) -> Vec<Stage> {
        let counts = [1, 2, self.puzzle.part.times()].into_iter();
        let counts = counts.filter(|&count| count <= self.puzzle.part.times()).dedup();
        let stage = |(shuffles, direction)| {
            let map = repeat(self.puzzle.m, self.puzzle.once(direction), shuffles);
            Stage { direction, shuffles, map }
        };
        iproduct!(counts, [Direction::Does, Direction::Undoes]).map(stage).collect()
    }

    pub(super) fn last_right_stage(&self) -> Option<Stage> {
        self.stages().into_iter().rfind(|stage| self.find_map(stage.map).is_some())
    }

    /// Whether `value` is too long to turn up by chance.
    pub(super) fn is_telling(&self, value: i64) -> bool {
        value != NOT_WHOLE && bits(self.puzzle.m, value) > 32
    }

    /// Where the log has both numbers of `map`: together or, if they are telling, anywhere.
    fn find_map(&self, Map { a, b }: Map) -> Option<[usize; 2]> {
        let (log, m) = (&self.log, self.puzzle.m);
        let mut together = pairs(log, [a, b], 1000).into_iter();
        let together = together.next_back().filter(|_| bits(m, a) + bits(m, b) > 12);
        let apart = || Some([log.find(a).next()?, log.find(b).next()?]);
        together.or_else(|| apart().filter(|_| self.is_telling(a) && self.is_telling(b)))
    }

    /// Whether the number may be a value of the program's, but is no right one that we know.
    pub(super) fn is_strange(&self, at: usize) -> bool {
        let large = |value| self.puzzle.part == Part::One || self.is_telling(value);
        self.log.value(at).is_some_and(large)
            && !self.is_explained(at, None)
            && !self.log.is_timing(at)
    }

    pub(super) fn tail(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.log.len().saturating_sub(TAIL)..self.log.len()
    }

    pub(super) fn in_the_finals(&self, answer: Option<&WrongAnswer>) -> Option<Fault> {
        let (stages, reached) = (self.stages(), self.last_right_stage());
        let next = stages.iter().position(|&stage| Some(stage) == reached).map_or(0, |it| it + 1);
        let later = &stages[next..];
        let causes = answer.map(|answer| answer.causes.concat()).unwrap_or_default();
        // A map that is right after the last line may still get one line more.
        let of_the_lines =
            stages.iter().take(2).filter(|&&it| reached.is_none_or(|right| right == it));
        let of_the_lines = of_the_lines.map(|&stage| self.known_mistake(stage, None, &causes));
        let later_ones = later.iter().map(|&stage| {
            let known = reached.and_then(|_| self.known_mistake(stage, reached, &causes));
            known.or_else(|| self.half_right(stage, reached))
        });
        let placed = of_the_lines.chain(later_ones).flatten().min_by_key(Fault::order);
        let mut fault = placed.or_else(|| self.first_strange(reached, answer))?;
        if fault.causes.is_empty() {
            fault.causes = answer.map(|answer| answer.causes.clone()).unwrap_or_default();
        }
        Some(fault)
    }

    /// The wrong maps that known mistakes give in place of `stage`, coming from the lines or from
    /// the stage `reached`.
    fn replays(&self, stage: Stage, reached: Option<Stage>) -> Vec<(Map, Edit)> {
        let (m, part) = (self.puzzle.m, self.puzzle.part);
        let mut maps = vec![];
        let mut add =
            |edit, wrong: Vec<Map>| maps.extend(wrong.iter().map(|&it| (m.reduced(it), edit)));
        let overflowed = |[a, b]: [Working; 2]| {
            let right = Map { a: a.right(m), b: b.right(m) };
            let wrong_a = a.overflowed(m).map(|a| Map { a, ..right });
            wrong_a.chain(b.overflowed(m).map(|b| Map { b, ..right })).collect()
        };
        let once = self.puzzle.once(stage.direction);
        match reached {
            None => {
                let conventions = Convention::ALL.into_iter();
                for convention in conventions.filter(|it| it.direction() == stage.direction) {
                    let edits = Edit::to_the_lines().filter(|&edit| convention.admits(&[edit]));
                    let was_reached = self.find_map(stage.map).is_some();
                    for edit in edits.filter(|&it| !was_reached || it == BLANK_LINE) {
                        let moves = read(&self.puzzle.moves, &[edit]);
                        add(
                            edit,
                            vec![Fold::new(m, convention, &[edit]).over(&moves, Map::IDENTITY)],
                        );
                    }
                    let ways = iproduct!(m.faulty().collect_vec(), Spelling::ALL);
                    let folds = ways.map(|(way, spelling)| Fold {
                        spelling,
                        ..Fold::new(way, convention, &[])
                    });
                    add(
                        Edit::Overflow,
                        folds.map(|it| it.over(&self.puzzle.moves, Map::IDENTITY)).collect(),
                    );
                }
            }
            Some(from) if from.shuffles == stage.shuffles => {
                for edit in Edit::to_the_power(part.times())
                    .into_iter()
                    .filter(|edit| matches!(edit, Edit::Inverse(_)))
                {
                    add(edit, Attempt { question: part.into(), edits: &[edit] }.inverted(from.map));
                }
                add(
                    Edit::Overflow,
                    faulty_inverses(m, from.map.a).map(|a| Map { a, ..stage.map }).collect(),
                );
                add(Edit::Overflow, overflowed(inverting(from.map, stage.map)));
            }
            Some(_) if stage.shuffles == 2 => {
                add(Edit::StaleMultiplier, vec![doubled_with_stale_multiplier(m, once)]);
                add(Edit::Overflow, overflowed(Working::join(once, once)));
            }
            Some(_) => {
                let ones = u64::from(part.times().count_ones());
                for edit in Edit::to_the_power(part.times())
                    .into_iter()
                    .chain([Edit::Count(Miscount::Solved, ones)])
                {
                    let attempt = Attempt { question: part.into(), edits: &[edit] };
                    let go_on = attempt.plans_against(m.invert(once)).skip(1);
                    let plan = Plan { map: once, times: attempt.times(), then: Then::Apply };
                    add(
                        edit,
                        go_on.chain([plan]).flat_map(|plan| attempt.repeated(plan)).collect(),
                    );
                }
                add(Edit::Overflow, overflow::repeated(part, once));
            }
        }
        maps.retain(|(map, _)| *map != stage.map);
        maps
    }

    fn known_mistake(
        &self,
        stage: Stage,
        from: Option<Stage>,
        of_the_answer: &[Edit],
    ) -> Option<Fault> {
        let found = self.replays(stage, from).into_iter().filter_map(|(map, edit)| {
            let side = usize::from(map.a == stage.map.a);
            let value = [map.a, map.b][side];
            if !self.log.has(value) {
                return None;
            }
            let is_a_row = self.tracks.iter().any(|track| track.states.contains(&map));
            let alone = self.log.find(value).next().filter(|_| self.is_telling(value));
            // Among many numbers, two short ones stand together by chance.
            let is_long = self.is_telling(map.a) || self.is_telling(map.b);
            let is_no_chance = |at: &usize| is_long || at + 20 >= self.log.len();
            let together = self.find_map(map).map(|at| at[side]).filter(is_no_chance);
            // A map that is right in some other role counts only if it leads to the wrong answer.
            let lone = alone.filter(|&at| !is_a_row && self.is_strange(at));
            let strange = !is_a_row
                && self.find_map(map).is_some_and(|at| at.iter().any(|&at| self.is_strange(at)));
            let at = together.filter(|_| strange || of_the_answer.contains(&edit)).or(lone)?;
            Some((together.is_none(), at, side, edit))
        });
        let found = found.min_set_by_key(|&(alone, at, side, _)| (alone, at + 2 * side));
        let &(_, at, side, edit) = found.first()?;
        let mut fault = self.at_stage(stage, from, side, at);
        fault.causes = found.iter().map(|&(.., edit)| vec![edit]).dedup().collect();
        if edit == Edit::Read(Misreading::LastLineLost) {
            fault.difference = Difference::Line(self.lines.last()?.number);
        }
        Some(fault)
    }

    /// One number of the stage's map is in the log, and a strange one stands where the other would.
    fn half_right(&self, stage: Stage, from: Option<Stage>) -> Option<Fault> {
        let (log, values) = (&self.log, [stage.map.a, stage.map.b]);
        let of_a_map = from.and_then(|from| pairs(log, [from.map.a, from.map.b], 1000).pop());
        let layout = of_a_map.map(|[a, b]| b.cast_signed() - a.cast_signed());
        (0..2).filter(|&side| self.is_telling(values[1 - side])).find_map(|side| {
            let sign = if side == 1 { 1 } else { -1 };
            let steps = layout.map_or(vec![sign, -sign], |layout| vec![sign * layout]);
            let places = iproduct!(log.find(values[1 - side]).take(100).collect_vec(), steps);
            let mut places =
                places.filter_map(|(at, step)| Some([at, at.checked_add_signed(step)?]));
            let [_, at] = places.find(|&[right, at]| {
                let lines = |[x, y]: [usize; 2]| log.line(x).abs_diff(log.line(y));
                self.is_strange(at) && lines([right, at]) <= of_a_map.map_or(1, lines)
            })?;
            let is_wrong =
                !log.has(values[side]) && !log.may_stand_for(at, values[side], self.puzzle.m.size);
            (is_wrong && !self.has_respelt(stage)).then(|| self.at_stage(stage, from, side, at))
        })
    }

    /// The first strange number after the last right map, if the answer is wrong or it is
    /// [`Self::is_a_wrong_map`].
    fn first_strange(&self, reached: Option<Stage>, answer: Option<&WrongAnswer>) -> Option<Fault> {
        let (log, m, stages) = (&self.log, self.puzzle.m, self.stages());
        let stage = |direction, shuffles| {
            stages.iter().copied().find(|it| (it.direction, it.shuffles) == (direction, shuffles))
        };
        let times = self.puzzle.part.times();
        let after = reached.and_then(|stage| self.find_map(stage.map)).map_or(0, |[a, b]| a.max(b));
        let end = answer.map_or(log.len(), |answer| answer.at);
        let strange = self.tail().filter(|&at| (after..end).contains(&at) && self.is_strange(at));
        let strange = strange.collect_vec();
        if answer.is_none() && !self.is_a_wrong_map(reached?, &strange) {
            return None;
        }
        let (from, mut strange) = (answer.and_then(|answer| answer.from), strange.into_iter());
        // A number that was raised to a power was the multiplier of one shuffle.
        let was_raised = |&at: &usize| {
            let Some(a) = log.value(at).filter(|_| times > 1) else { return false };
            let powers = iproduct!([a, m.inverse(a)], [2, times]);
            powers
                .into_iter()
                .any(|(a, exponent)| log.has(Order::FromTheLowBit.power(m, a, exponent)))
        };
        let guessed = |stage: Option<Stage>, at| {
            let mut fault = self.at_stage(stage?, reached, 0, at);
            (fault.working, fault.name, fault.first_to_outgrow) = (None, "", false);
            Some(fault)
        };
        let Some(reached) = reached else {
            let before_the_power =
                |&at: &usize| from.is_some_and(|from| at + 2 <= from[0].min(from[1]));
            if let Some(at) =
                strange.clone().find(was_raised).or(strange.next().filter(before_the_power))
            {
                return guessed(stage(Direction::Does, 1), at);
            }
            let at = from?[0];
            return guessed(stage(Direction::Does, times), at)
                .map(|it| Fault { after_a_gap: true, ..it });
        };
        let inverse = stage(Direction::Undoes, reached.shuffles).filter(|&it| it != reached);
        if times == 1 || (reached.shuffles == times && inverse.is_none_or(|it| log.has(it.map.a))) {
            return None;
        }
        let first = strange.clone().next()?;
        if reached.shuffles == times
            || (reached.shuffles == 1
                && inverse.is_some()
                && strange.take(2).any(|at| was_raised(&at)))
        {
            return guessed(inverse, first);
        }
        guessed(stage(reached.direction, times), from.map_or(first, |at| at[0]))
    }

    /// Whether the log ends in a pair or two that are set like the right map `reached`, and are no
    /// number of shuffles.
    fn is_a_wrong_map(&self, reached: Stage, strange: &[usize]) -> bool {
        let (log, Map { a, b }) = (&self.log, reached.map);
        let Some(right) = pairs(log, [a, b], 1000).pop() else { return false };
        let ([first, second] | [first, second, _, _]) = *strange else { return false };
        let pair = if right[0] < right[1] { [first, second] } else { [second, first] };
        let shape = |[a, b]: [usize; 2]| (a.abs_diff(b), log.line(a).abs_diff(log.line(b)));
        let [a, b] = pair.map(|at| log.value(at).unwrap_or(0));
        self.puzzle.part == Part::Two
            && shape(pair) == shape(right)
            && !self.is_a_power(Map { a, b })
    }
}
