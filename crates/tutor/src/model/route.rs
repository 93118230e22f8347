//! The right routes through the puzzle, with the value after every step.

use itertools::{Itertools, iproduct};

use super::attempt::Attempt;
use super::fold::{Convention, Direction, Move};
use super::power::{repeat, rows, used};
use super::{Arithmetic, Map};
use crate::{Line, Question};

/// One thing that a program does to the map that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Line(Convention, Move),
    /// All of the lines, which rightly make this map.
    Lines(Direction, Map),
    Double,
    Join(Map),
    /// All of the power, by any method.
    Repeat(u64),
    Invert,
    /// Puts this number in. The result is a constant map.
    Ask(i64),
}

impl Action {
    /// What a right program makes of `map`.
    pub(crate) fn after(self, m: Arithmetic, map: Map) -> Map {
        match self {
            Self::Lines(_, once) => once,
            Self::Repeat(times) => repeat(m, map, times),
            Self::Invert => m.invert(map),
            _ => self.joins(map).map_or(map, |(first, next)| m.then(first, next)),
        }
    }

    /// The first and the next map, if the step is one join.
    pub(crate) fn joins(self, map: Map) -> Option<(Map, Map)> {
        match self {
            Self::Line(way, next) if way.joins_outside() => Some((map, way.map_of(next))),
            Self::Line(way, next) => Some((way.map_of(next), map)),
            Self::Double => Some((map, map)),
            Self::Join(next) => Some((map, next)),
            Self::Ask(x) => Some((Map::constant(x), map)),
            Self::Lines(..) | Self::Repeat(_) | Self::Invert => None,
        }
    }
}

/// Some steps, and what a right program holds at the start and after each.
pub(crate) struct Track {
    pub(crate) steps: Vec<Action>,
    pub(crate) states: Vec<Map>,
}

/// How far a right map has come. Of a map and its inverse, the one that is asked about is later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    OnceAgainst,
    Once,
    /// On the way from one shuffle to all.
    Round,
    AllAgainst,
    All,
}

/// One of the puzzle's parts, for one input.
pub(crate) struct Routes {
    pub(crate) attempt: Attempt<'static>,
    pub(crate) m: Arithmetic,
    pub(crate) moves: Vec<Move>,
    pub(crate) target: i64,
    pub(crate) answer: i64,
    /// One shuffle and all of them, each in the direction of the question and against it.
    once: (Map, Map),
    all: (Map, Map),
}

impl Routes {
    /// `None` if an increment is impossible on the deck.
    pub(crate) fn new(lines: &[Line], question: Question) -> Option<Self> {
        let attempt = Attempt { question, edits: &[] };
        let (m, target) = (attempt.exact(), attempt.targets()[0]);
        let moves = Move::all(lines, m)?;
        let shuffle = attempt.shuffles(&moves)[0];
        let once = attempt.with_and_against(shuffle);
        let all = attempt.with_and_against(repeat(m, shuffle, question.times));
        Some(Self { attempt, m, moves, target, answer: m.apply(all.0, target), once, all })
    }

    pub(crate) fn stage(&self, map: Map) -> Stage {
        let (Self { once, all, .. }, ends) =
            (self, [Stage::All, Stage::AllAgainst, Stage::Once, Stage::OnceAgainst]);
        let end = [all.0, all.1, once.0, once.1].into_iter().position(|it| it == map);
        end.map_or(Stage::Round, |end| ends[end])
    }

    /// Whether `map` is some number of shuffles, in either direction: those all leave the same one
    /// position alone.
    pub(crate) fn is_a_power(&self, map: Map) -> bool {
        let (m, Map { a, b }) = (self.m, self.once.0);
        m.mul(map.b, a - 1) == m.mul(b, map.a - 1)
    }

    /// The loop over `moves`. From a constant `start`, it follows one position.
    pub(crate) fn through(&self, moves: &[Move], convention: Convention, start: Map) -> Track {
        let order = convention.order(moves.len());
        self.track(start, order.map(|index| Action::Line(convention, moves[index])))
    }

    /// Every way on from the map of one shuffle: the loops of the power, and then whole stages.
    pub(crate) fn onward(&self) -> Vec<Track> {
        let (m, Question { cards, times, .. }) = (self.m, self.attempt.question);
        let (asked, ask) = (self.attempt.direction(), Action::Ask(self.target));
        let (with, against) =
            (Action::Lines(asked, self.once.0), Action::Lines(asked.other(), self.once.1));
        let whole = |steps: &[Action]| self.track(Map::IDENTITY, steps.iter().copied());
        if times == 1 {
            return vec![whole(&[with, ask]), whole(&[against, Action::Invert, ask])];
        }
        let go_on = cards - 1 - times;
        let mut tracks = vec![];
        for (lines, count) in [(with, times), (against, times), (against, go_on)] {
            let once = lines.after(m, Map::IDENTITY);
            let doubling = (0..=count.ilog2()).map(|_| Action::Double);
            let high_bit = (0..count.ilog2()).rev().flat_map(|bit| {
                [Action::Double]
                    .into_iter()
                    .chain((count >> bit & 1 == 1).then_some(Action::Join(once)))
            });
            tracks.push(self.track(Map::IDENTITY, [lines].into_iter().chain(doubling)));
            tracks.push(self.track(once, high_bit));
            let upwards = used(&rows(once, count, |row| m.then(row, row)), count).collect_vec();
            let downwards = upwards.iter().rev().copied().collect_vec();
            for (start, rows) in
                iproduct!([Map::IDENTITY, Map::constant(self.target)], [&upwards, &downwards])
            {
                tracks.push(self.track(start, rows.iter().map(|&row| Action::Join(row))));
            }
        }
        tracks.extend([
            whole(&[with, Action::Repeat(times), ask]),
            whole(&[against, Action::Repeat(times), Action::Invert, ask]),
            whole(&[against, Action::Invert, Action::Repeat(times), ask]),
            whole(&[against, Action::Repeat(go_on), ask]),
        ]);
        tracks
    }

    /// The target's position after a few shuffles in each direction, as a search for a cycle has it.
    pub(crate) fn walks(&self) -> [Track; 2] {
        let walk = |once| self.track(Map::constant(self.target), [Action::Join(once); 3]);
        [walk(self.once.0), walk(self.once.1)]
    }

    fn track(&self, start: Map, steps: impl IntoIterator<Item = Action>) -> Track {
        let (steps, mut states) = (steps.into_iter().collect_vec(), vec![start]);
        for (done, step) in steps.iter().enumerate() {
            states.push(step.after(self.m, states[done]));
        }
        Track { steps, states }
    }
}
