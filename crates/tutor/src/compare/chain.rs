//! Follows a track through a log.
//!
//! Any number may match by chance, above all in part 1. So a chain of matches is scored in bits:
//! each row earns the length of its new numbers, and pays for coming at an irregular distance.

use std::iter;

use itertools::Itertools;

use super::log::{Log, Setting};
use super::track::Track;
use crate::model::{Arithmetic, Map};

/// What any row pays, so that a lone small match earns nothing.
const TOLL: i64 = 6;
/// What two numbers earn for standing together.
const TOGETHER: i64 = 8;
/// How far apart they may stand, as in a matrix.
const SPREAD: usize = 4;

/// The rows of a log that follow a track.
#[derive(Clone)]
pub(super) struct Chain {
    pub(super) track: Track,
    /// Two or more.
    pub(super) rows: Vec<Row>,
    pub(super) score: i64,
}

/// Where the numbers of one step are in the log.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Row {
    pub(super) at: [usize; 2],
    pub(super) step: usize,
}

impl Row {
    /// How far after the first number the second stands.
    pub(super) fn layout(self) -> isize {
        self.at[1].cast_signed() - self.at[0].cast_signed()
    }
}

/// The best chain that ends at some row.
#[derive(Clone, Copy)]
struct Best {
    score: i64,
    previous: Option<usize>,
}

/// Where the two `values` stand together, looking at up to `most` places.
pub(super) fn pairs(log: &Log, values: [i64; 2], most: usize) -> Vec<[usize; 2]> {
    let rarer = usize::from(
        log.find(values[1]).take(most).count() < log.find(values[0]).take(most).count(),
    );
    let around = |at: usize| (at.saturating_sub(SPREAD)..=at + SPREAD).map(move |near| (at, near));
    let places = log.find(values[rarer]).take(most).flat_map(around);
    let places =
        places.filter(|&(at, near)| near != at && log.value(near) == Some(values[1 - rarer]));
    places.map(|(at, near)| if rarer == 0 { [at, near] } else { [near, at] }).collect()
}

impl Chain {
    /// The best chain, which may still be chance. Pairs on one line come first: where a number does
    /// not change, it also pairs with the row before.
    pub(super) fn follow(log: &Log, m: Arithmetic, track: &Track) -> Option<Self> {
        let any = Self::among(log, m, track, |_| true)?;
        let on_one_line = |&[x, y]: &[usize; 2]| log.line(x) == log.line(y);
        if any.rows.iter().all(|row| on_one_line(&row.at)) {
            return Some(any);
        }
        let neat = Self::among(log, m, track, on_one_line);
        Some(neat.filter(|neat| 2 * neat.rows.len() >= any.rows.len()).unwrap_or(any))
    }

    fn among(
        log: &Log,
        m: Arithmetic,
        track: &Track,
        keep: impl Fn(&[usize; 2]) -> bool,
    ) -> Option<Self> {
        // These bounds keep the work apart from the size of the log.
        const LOOK_BACK: usize = 48;
        let most = (20_000 / track.states.len().max(1)).clamp(4, 200);

        let values = track.states.iter().map(|&state| track.view.of(m, state)).collect_vec();
        let mut rows = vec![];
        for (step, &values) in values.iter().enumerate() {
            let places = if track.view.is_pair() {
                pairs(log, values, most)
            } else {
                log.find(values[0]).take(most).map(|at| [at, at]).collect()
            };
            // In a printed deck, the top card is the one that no card a step less comes before.
            let Map { a, b } = track.states[step];
            let is_mid_deck = |at: usize| {
                track.shows_the_top_card() && at > 0 && log.value(at - 1) == Some(m.natural(b - a))
            };
            let places = places.into_iter().filter(|at| !is_mid_deck(at[1]));
            rows.extend(places.filter(&keep).take(most).map(|at| Row { at, step }));
        }
        rows.sort_unstable();

        let earned = |now: [i64; 2], before: [i64; 2]| {
            let new = |side: usize| if now[side] == before[side] { 0 } else { bits(m, now[side]) };
            match (now == before, track.view.is_pair()) {
                (true, _) => 0,
                (false, true) => new(0) + new(1) + TOGETHER - TOLL,
                (false, false) => new(0) - TOLL,
            }
        };
        let mut best: Vec<Best> = vec![];
        for (index, row) in rows.iter().enumerate() {
            let score = earned(values[row.step], track.view.of(m, track.start));
            let mut ours = Best { score: score - 2 * length(row.step), previous: None };
            for previous in index.saturating_sub(LOOK_BACK)..index {
                let (last, earlier) = (rows[previous], best[previous].previous.map(|it| rows[it]));
                let Some(cost) = link(earlier, last, *row) else { continue };
                let score =
                    best[previous].score + earned(values[row.step], values[last.step]) - cost;
                if score >= ours.score {
                    ours = Best { score, previous: Some(previous) };
                }
            }
            best.push(ours);
        }

        let linked = best.iter().enumerate().filter(|(_, best)| best.previous.is_some());
        let (end, &Best { score, .. }) = linked.min_by_key(|(_, best)| -best.score)?;
        let indexes = iter::successors(Some(end), |&index| best[index].previous);
        let rows = indexes.map(|index| rows[index]).sorted().collect();
        Some(Self { track: track.clone(), rows, score })
    }

    /// Ten bits make chance one in a thousand. The first two tolls are waived, which a short log
    /// needs, and a long one pays back.
    pub(super) fn is_beyond_chance(&self, log: &Log) -> bool {
        // Half a map is printed for other reasons too, and rare positions are many.
        let least = if self.track.is_usual || self.track.view.is_pair() { 2 } else { 4 };
        let places = length(log.len());
        self.rows.len() >= least
            && self.score + 2 * TOLL >= places + 10 + 3 * (places - 8).max(0)
            && !self.is_patchy(log)
    }

    /// Whether the log seems to have rows of its own for the steps that the chain skips. Then it
    /// follows something else that meets the track now and then, as the bottom card meets the top.
    fn is_patchy(&self, log: &Log) -> bool {
        let rows = &self.rows[..self.rows.len().min(40)];
        let starts = rows.iter().map(|row| (row.at[0].max(row.at[1]) + 1, row.step + 1));
        let interrupted =
            iter::once((0, 0)).chain(starts).zip(rows).filter(|&((at, step), row)| {
                let mut between = (at..row.at[0]).rev().take(64);
                row.step > step && between.any(|at| log.setting(at) == log.setting(row.at[0]))
            });
        2 * interrupted.count() >= rows.len()
    }

    pub(super) fn last(&self) -> Row {
        self.rows[self.rows.len() - 1]
    }

    /// Where the row after the one at `from` stands, to judge by how the chain's rows are set, and
    /// whether it is set just like them. Having one of the `expected` numbers also speaks for it.
    pub(super) fn row_after(
        &self,
        log: &Log,
        from: [usize; 2],
        expected: [Option<i64>; 2],
    ) -> Option<([usize; 2], bool)> {
        let recent = self.rows.iter().rev().take(30).rev().map(|row| row.at[0]).collect_vec();
        let settings = recent.iter().map(|&at| log.setting(at)).collect_vec();
        let gaps = recent.iter().tuple_windows().map(|(&x, &y)| (y - x, log.line(y) - log.line(x)));
        let gaps = gaps.collect_vec();
        let habits = (
            habit(settings.iter().map(|it| &it.label)),
            habit(settings.iter().map(|it| it.numbers_before)).flatten(),
            habit(settings.iter().map(|it| it.numbers_after)).flatten(),
            habit(gaps.iter().map(|gap| gap.0)),
            habit(gaps.iter().map(|gap| gap.1)),
        );
        let keeps = |at: usize| {
            let Setting { label, numbers_before, numbers_after } = log.setting(at);
            let kept = [
                habits.0.map(|usual| *usual == label),
                habits.1.map(|usual| Some(usual) == numbers_before),
                habits.2.map(|usual| Some(usual) == numbers_after),
                habits.3.map(|usual| usual == at - from[0]),
                habits.4.map(|usual| usual == log.line(at) - log.line(from[0])),
            ];
            kept.into_iter().flatten()
        };
        let broken = |at: usize| keeps(at).filter(|kept| !kept).count();
        // A few rows have habits by accident, such as an echo that always has a number in it.
        let count = keeps(from[0]).count();
        let allowed = if recent.len() < 20 { count.checked_sub(1)?.min(count / 2 + 1) } else { 0 };

        let reach = gaps.iter().map(|gap| 2 * gap.0 + 8).max()?.min(1 << 16);
        let layout = self.last().layout();
        let both =
            |at: usize| Some([at, at.checked_add_signed(layout).filter(|&it| it < log.len())?]);
        let places = (from[0] + 1..log.len()).take(reach).filter_map(both);
        let places = places.filter(|at| at[0].min(at[1]) > from[0].max(from[1]));
        let places = places.filter(|at| !log.is_timing(at[0]) || log.is_timing(from[0]));
        let half_right = |at: [usize; 2]| (0..2).any(|side| log.value(at[side]) == expected[side]);
        let places = places.map(|at| (at, broken(at[0]))).filter(|&(_, broken)| broken <= allowed);
        let (at, broken) = places.min_by_key(|&(at, broken)| {
            let near = at[0] - from[0] <= gaps[0].0 + 1 && self.track.view.is_pair();
            broken + if near && half_right(at) { 0 } else { allowed }
        })?;
        Some((at, broken == 0))
    }
}

/// What the `items` all are, if anything. Among many, one may be chance.
fn habit<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let items = items.sorted().collect_vec();
    let total = items.len();
    items
        .into_iter()
        .dedup_with_count()
        .find(|(count, _)| count + usize::from(total > 10) >= total)
        .map(|it| it.1)
}

/// What it costs to go on from `last` to `next`, if that can be.
fn link(earlier: Option<Row>, last: Row, next: Row) -> Option<i64> {
    let apart = next.at[0] - last.at[0] > last.layout().unsigned_abs();
    if !apart || next.step <= last.step || next.layout() != last.layout() {
        return None;
    }
    let stride = |from: Row, to: Row| (to.at[0] - from.at[0], to.step - from.step);
    let (gap, skip) = stride(last, next);
    let afresh = length(gap - 1) + 2 * length(skip - 1);
    Some(earlier.map_or(afresh, |earlier| {
        let (usual_gap, usual_skip) = stride(earlier, last);
        (afresh + 4)
            .min(2 * length(gap.abs_diff(usual_gap)) + 3 * length(skip.abs_diff(usual_skip)))
    }))
}

/// The number of binary digits.
fn length(number: usize) -> i64 {
    (usize::BITS - number.leading_zeros()).into()
}

/// How unlikely it is to meet `value` by chance. Small numbers are everywhere.
pub(super) fn bits(m: Arithmetic, value: i64) -> i64 {
    let likeliest = value.min(8 * (m.size - value)).min(m.size / 2);
    (i64::BITS - likeliest.leading_zeros()).into()
}
