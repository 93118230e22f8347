//! Finds the rows that a loop over the lines prints, and redoes each from the row before.

use std::collections::{BTreeSet, HashSet};

use itertools::{Itertools, iproduct};

use super::fault::Half;
use super::log::Log;
use super::proof::{Bits, KNOWN_START, ONE_STEP, UNEXPLAINED_ROW, cost, is_rare, proves, weigh};
use crate::model::fold::{Convention, Kind, Move};
use crate::model::route::{Routes, Track};
use crate::model::{Arithmetic, Edit, Map};

/// The first row is looked for among this many numbers.
const FIRST_ROW_WITHIN: usize = 10_000;
/// The most numbers that a row may have.
const WIDEST: usize = 16;
/// The earliest so many layouts are ranked, each by a sample of its rows.
const MOST_LAYOUTS: usize = 2000;
const SAMPLE: usize = 40;

/// One way of going through the lines.
pub(super) struct Loop {
    pub(super) convention: Convention,
    pub(super) track: Track,
    pub(super) kinds: Vec<Kind>,
    /// The most that carrying on by each step can prove. A technique that comes often is worth less,
    /// since it also fits by chance.
    worth: Vec<Bits>,
    /// So a value that is right at another line is no sign of a fault.
    values: HashSet<i64>,
}

impl Loop {
    pub(super) fn new(routes: &Routes, moves: &[Move], convention: Convention, start: Map) -> Self {
        let track = routes.through(moves, convention, start);
        let counts = moves.iter().counts_by(|it| (it.does.a, it.does.b));
        let in_order = || convention.order(moves.len()).map(|index| moves[index]);
        let worth = in_order().map(|it| match counts[&(it.does.a, it.does.b)] {
            1 => ONE_STEP,
            count => cost(moves.len() / count),
        });
        let values = track.states.iter().flat_map(|state| [state.a, state.b]).collect();
        let (kinds, worth) = (in_order().map(|it| it.kind).collect(), worth.collect());
        Self { convention, track, kinds, worth, values }
    }

    pub(super) fn follows_a_position(&self) -> bool {
        self.track.states[0].a == 0
    }
}

/// Where the rows stand among the log's numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Layout {
    /// The index of the first `b`, and how far on each next one is.
    first: usize,
    stride: usize,
    /// If techniques are echoed, which one stands before a `b`: its own, or a neighbour's.
    echo: Option<isize>,
    /// Where `a` is, from its `b`, if it is printed.
    a: Option<isize>,
}

impl Layout {
    /// How many numbers are echoed on the way to the row of `step`. A new stack has none.
    fn echoed(self, kinds: &[Kind], step: usize) -> usize {
        let kind = self.echo.and_then(|shift| kinds.get(step.checked_add_signed(shift)?));
        usize::from(kind.is_some_and(|&kind| kind != Kind::Stack))
    }
}

/// What a program printed after one line.
pub(super) struct LogRow {
    /// The indexes of its `a`, if that is printed, and of its `b`.
    pub(super) at: (Option<usize>, usize),
    pub(super) before: Map,
    pub(super) theirs: Map,
    /// What the step rightly makes of the row before.
    pub(super) due: Map,
    /// The known mistakes that give their numbers instead, and how many others were tried.
    pub(super) causes: Vec<Edit>,
    pub(super) tries: usize,
}

impl LogRow {
    pub(super) fn index(&self, half: Half) -> usize {
        self.at.0.filter(|_| half == Half::A).unwrap_or(self.at.1)
    }

    pub(super) fn has(&self, index: usize) -> bool {
        self.at.0 == Some(index) || self.at.1 == index
    }

    /// The printed halves.
    pub(super) fn halves(&self) -> impl Iterator<Item = Half> + use<> {
        self.at.0.map(|_| Half::A).into_iter().chain([Half::B])
    }

    pub(super) fn fits(&self) -> bool {
        self.theirs == self.due
    }

    fn is_explained(&self) -> bool {
        self.fits() || !self.causes.is_empty()
    }
}

/// The rows of one loop, from its first step on.
pub(super) struct LogTable<'a> {
    m: Arithmetic,
    pub(super) of: &'a Loop,
    pub(super) rows: Vec<LogRow>,
    /// How many layouts might have been found instead.
    tries: usize,
}

impl<'a> LogTable<'a> {
    /// The loop and the layout that explain the most, with every row that the log has room for.
    pub(super) fn find(log: &Log, m: Arithmetic, loops: &'a [Loop]) -> Option<Self> {
        let tries = log.len().min(FIRST_ROW_WITHIN) * log.len().min(WIDEST) * loops.len();
        let read = |of, layout, most| Self { m, of, rows: rows(log, m, of, layout, most), tries };
        let all = loops.iter().flat_map(|of| layouts(log, m, of).map(move |it| (of, it)));
        let (of, layout) = all.min_by_key(|&(of, layout)| {
            let table = read(of, layout, SAMPLE);
            std::cmp::Reverse((table.best().1, table.right_rows()))
        })?;
        Some(read(of, layout, usize::MAX))
    }

    /// Drops the rows from where the log seems to go on with something else. `None` if what is left
    /// may be an accident.
    pub(super) fn trimmed(mut self) -> Option<Self> {
        let (length, evidence) = self.best();
        self.rows.truncate(length);
        proves(evidence - cost(self.tries)).then_some(self)
    }

    /// How many rows are right from the start.
    pub(super) fn right_rows(&self) -> usize {
        self.rows.iter().take_while(|row| row.fits()).count()
    }

    pub(super) fn is_right(&self) -> bool {
        self.rows.iter().all(LogRow::fits)
    }

    pub(super) fn is_complete(&self) -> bool {
        self.right_rows() == self.of.kinds.len()
    }

    /// Each technique that has rows, with how many of them are off, and how many there are.
    pub(super) fn tally(&self) -> impl Iterator<Item = (Kind, usize, usize)> {
        Kind::ALL.into_iter().filter_map(|kind| {
            let rows = self.rows.iter().zip(&self.of.kinds).filter(|(_, it)| **it == kind);
            let (all, off) = (rows.clone().count(), rows.filter(|(row, _)| !row.fits()).count());
            (all > 0).then_some((kind, off, all))
        })
    }

    /// The evidence that the rows before `end` are this loop's.
    pub(super) fn evidence(&self, end: usize) -> Bits {
        (0..end).map(|step| self.weight(step, |_| true)).sum()
    }

    /// The evidence that the program goes wrong, and carries on from there. Later misses at the
    /// same technique may be the same fault, and cost nothing.
    pub(super) fn evidence_of_a_fault(&self) -> Bits {
        let (first, kinds) = (self.right_rows(), &self.of.kinds);
        let steps = (first..self.rows.len())
            .filter(|&it| self.rows[it].is_explained() || kinds[it] != kinds[first]);
        let weights = steps.map(|step| self.weight(step, |value| !self.of.values.contains(&value)));
        weights.fold((0, 0), |(sum, best), weight| (sum + weight, best.max(sum + weight))).1
    }

    /// By how much the rows speak for this loop, against another reading that `missed` some steps.
    pub(super) fn lead_over(&self, missed: &BTreeSet<usize>) -> Bits {
        let lead =
            |(step, row): (usize, &LogRow)| match (missed.contains(&step), row.is_explained()) {
                (true, _) => self.weight(step, |_| true).min(self.of.worth[step]),
                (false, true) => 0,
                (false, false) => -self.of.worth[step],
            };
        let starts = self.of.follows_a_position() && self.rows[0].fits();
        let start = if starts { KNOWN_START } else { 0 };
        start + self.rows.iter().enumerate().skip(1).map(lead).sum::<Bits>()
    }

    /// The number of rows that gives the most evidence and ends on an explained one, and how much.
    fn best(&self) -> (usize, Bits) {
        let (mut sum, mut best) = (0, (0, 0));
        for (step, row) in self.rows.iter().enumerate() {
            sum += self.weight(step, |_| true);
            if row.is_explained() && sum >= best.1 {
                best = (step + 1, sum);
            }
        }
        best
    }

    /// What the numbers of one row prove, of those that `count`.
    fn weight(&self, step: usize, counts: impl Fn(i64) -> bool) -> Bits {
        let (m, row, right) = (self.m, &self.rows[step], self.of.track.states[step + 1]);
        if !row.is_explained() {
            return UNEXPLAINED_ROW;
        }
        // A mistake is tried at one place where the rows first go wrong, and at many later.
        let is_first = !row.fits() && step == self.right_rows();
        let weigh_half = |half: Half| match [row.before, row.theirs, row.due].map(|it| half.of(it))
        {
            [before, theirs, _] if theirs == before || !counts(theirs) => 0,
            [_, theirs, due] if theirs != due && is_first => weigh(m, theirs, row.tries),
            [_, theirs, _] if theirs == half.of(right) => weigh(m, theirs, 1),
            [before, theirs, _] => {
                weigh(m, theirs, 1).min(weigh(m, before, 1)).min(self.of.worth[step])
            }
        };
        // A number that is printed twice is one coincidence.
        row.halves().dedup_by(|_, _| row.theirs.a == row.theirs.b).map(weigh_half).sum()
    }
}

/// The map whose `b` is at index `at`. An `a` that is not printed is taken from `right`.
fn map_at(log: &Log, at: usize, a: Option<isize>, right: Map) -> Option<Map> {
    let a = a.map_or(Some(&right.a), |shift| log.values.get(at.checked_add_signed(shift)?))?;
    Some(Map { a: *a, b: *log.values.get(at)? })
}

fn rows(log: &Log, m: Arithmetic, of: &Loop, layout: Layout, most: usize) -> Vec<LogRow> {
    let Track { steps, states } = &of.track;
    let (mut rows, mut before, mut at) = (vec![], states[0], layout.first);
    for (index, step) in steps.iter().enumerate().take(most) {
        let Some(theirs) = map_at(log, at, layout.a, states[index + 1]) else { break };
        let (due, a_at) = (step.after(m, before), layout.a.map(|it| at.wrapping_add_signed(it)));
        rows.push(LogRow { at: (a_at, at), before, theirs, due, causes: vec![], tries: 1 });
        before = theirs;
        at += layout.stride + layout.echoed(&of.kinds, index + 1);
    }
    rows
}

/// Every layout in which an early step of any technique leads from one number to another.
fn layouts(log: &Log, m: Arithmetic, of: &Loop) -> impl Iterator<Item = Layout> + use<> {
    let (Track { steps, states }, kinds) = (&of.track, &of.kinds);
    let of_kind = |kind| (1..steps.len()).filter(move |&step| kinds[step] == kind).take(2);
    let anchors = Kind::ALL.into_iter().flat_map(of_kind);
    let beside: &[_] = if of.follows_a_position() { &[None] } else { &[None, Some(-1), Some(1)] };
    let mut layouts = BTreeSet::new();
    for (index, &a, at) in iproduct!(anchors, beside, 0..log.len().min(FIRST_ROW_WITHIN)) {
        let Some(before) = map_at(log, at, a, states[index]) else { continue };
        let due = steps[index].after(m, before).b;
        // A short or unchanged number stands near any other.
        let reach = if is_rare(m, due, WIDEST) && due != before.b { WIDEST } else { 0 };
        let gaps = (1..=reach).filter(|gap| log.values.get(at + gap) == Some(&due));
        for (gap, echo) in iproduct!(gaps, [None, Some(0), Some(-1), Some(1)]) {
            let mut layout = Layout { first: 0, stride: 0, echo, a };
            layout.stride = gap - layout.echoed(kinds, index);
            let back = (1..index).map(|step| layout.stride + layout.echoed(kinds, step)).sum();
            if let Some(first) = at.checked_sub(back).filter(|_| layout.stride > 0) {
                layouts.insert(Layout { first, ..layout });
            }
        }
    }
    layouts.into_iter().take(MOST_LAYOUTS)
}
