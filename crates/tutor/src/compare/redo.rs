//! Redoes each row from the row before it, in every reading and for every stretch of the log.

use std::collections::VecDeque;

use itertools::Itertools;

use super::readings::RowReading;
use super::rows::Row;
use crate::model::attempt::Attempt;
use crate::model::fold::{Fold, Kind, Move};
use crate::model::{Arithmetic, Edit, Map};
use crate::{Line, Question};

/// What the stretches of a log show.
#[derive(Default)]
pub(super) struct Findings<'a> {
    /// The first whole stretch that fits and, if another disagrees with it, that one too.
    pub(super) fits: Vec<Fit<'a>>,
    /// The most rows that all follow from the known start.
    pub(super) right_start: Option<Fit<'a>>,
}

/// Slides a stretch of `length` rows down the log, so that no more than those are ever held.
pub(super) fn search<'a>(
    passes: &'a [Pass],
    mut rows: impl Iterator<Item = Row>,
    length: usize,
) -> Findings<'a> {
    let mut found = Findings::default();
    let mut stretch: VecDeque<Row> = rows.by_ref().take(length).collect();
    while !stretch.is_empty() && found.fits.len() < 2 {
        for pass in passes.iter().filter(|pass| pass.read(&stretch[0]).is_some()) {
            let right = (0..stretch.len()).take_while(|&step| pass.follows(&stretch, step)).count();
            if right > found.right_start.as_ref().map_or(0, |it| it.log_lines.len()) {
                found.right_start = pass.redo(&stretch, right);
            }
            if stretch.len() == length && pass.is_off_at_one_technique_at_most(&stretch) {
                let is_news = |fit: &Fit| {
                    found.fits.iter().all(|it| it.first_wrong_line() != fit.first_wrong_line())
                };
                let fit = pass.redo(&stretch, length).filter(|fit| !fit.is_off_only_at_its_ends());
                found.fits.extend(fit.filter(is_news));
            }
        }
        stretch.pop_front();
        stretch.extend(rows.next());
    }
    found
}

/// A right program's pass through the lines, as one reading has it. A step does or undoes one line.
pub(super) struct Pass<'a> {
    pub(super) reading: RowReading,
    pub(super) lines: &'a [Line],
    pub(super) question: Question,
    pub(super) m: Arithmetic,
    moves: Vec<Move>,
    /// The steps, with the techniques taking turns. In this order, a stretch that is off at two
    /// techniques shows it within a few rows, however long the input is.
    by_turns: Vec<usize>,
}

impl<'a> Pass<'a> {
    /// `None` if an increment is impossible on the deck.
    pub(super) fn new(reading: RowReading, lines: &'a [Line], question: Question) -> Option<Self> {
        let m = Arithmetic::exact(question.cards);
        let moves = Move::all(lines, m)?;
        let kinds = reading.convention().order(moves.len()).map(|index| moves[index].kind);
        let turns = Kind::ALL.map(|kind| kinds.clone().positions(move |it| it == kind).enumerate());
        let by_turns = turns.into_iter().kmerge().map(|(_turn, step)| step).collect();
        Some(Self { reading, lines, question, m, moves, by_turns })
    }

    /// The index of the line that is taken at `step`.
    fn index(&self, step: usize) -> usize {
        self.reading.convention().index(step, self.lines.len())
    }

    pub(super) fn line(&self, step: usize) -> Line {
        self.lines[self.index(step)]
    }

    pub(super) fn kind(&self, step: usize) -> Kind {
        self.moves[self.index(step)].kind
    }

    /// What `step` rightly makes of `before`.
    pub(super) fn after(&self, step: usize, before: Map) -> Map {
        let fold = Fold::new(self.m, self.reading.convention(), &[]);
        self.m.reduced(fold.step(before, self.moves[self.index(step)]))
    }

    fn read(&self, row: &Row) -> Option<Map> {
        self.reading.read(row, self.m)
    }

    /// What the program held before `step`: the known start, or else the row before.
    fn before(&self, rows: &VecDeque<Row>, step: usize) -> Option<Map> {
        if step == 0 { Some(self.reading.start(self.question)) } else { self.read(&rows[step - 1]) }
    }

    fn follows(&self, rows: &VecDeque<Row>, step: usize) -> bool {
        let maps = self.before(rows, step).zip(self.read(&rows[step]));
        maps.is_some_and(|(before, theirs)| self.after(step, before) == self.m.reduced(theirs))
    }

    /// There must be another technique too, since only its rows show that the reading is the true one.
    fn is_off_at_one_technique_at_most(&self, rows: &VecDeque<Row>) -> bool {
        let steps = || self.by_turns.iter().copied();
        let mut off_at =
            steps().filter(|&step| !self.follows(rows, step)).map(|step| self.kind(step));
        let Some(kind) = off_at.next() else { return true };
        steps().take(2).any(|step| self.kind(step) != kind) && off_at.all(|other| other == kind)
    }

    /// The first `count` of the `rows`, if they can all be read.
    fn redo(&'a self, rows: &VecDeque<Row>, count: usize) -> Option<Fit<'a>> {
        Some(Fit {
            pass: self,
            log_lines: rows.iter().take(count).map(|row| row.log_line).collect(),
            held: (0..=count).map(|step| self.before(rows, step)).collect::<Option<_>>()?,
            off: (0..count).filter(|&step| !self.follows(rows, step)).collect(),
        })
    }
}

/// Rows that were read in one way, and redone.
pub(super) struct Fit<'a> {
    pub(super) pass: &'a Pass<'a>,
    /// Where each row stands in the log.
    pub(super) log_lines: Vec<usize>,
    /// What the program held at the start, and after each step.
    pub(super) held: Vec<Map>,
    /// The steps whose rows do not follow.
    pub(super) off: Vec<usize>,
}

impl Fit<'_> {
    pub(super) fn first_wrong_line(&self) -> Option<Line> {
        self.off.first().map(|&step| self.pass.line(step))
    }

    /// A right program may start from another card, or print something else in its last row's place.
    fn is_off_only_at_its_ends(&self) -> bool {
        let ends = [0, self.log_lines.len() - 1];
        !self.off.is_empty() && self.off.iter().all(|step| ends.contains(step))
    }

    /// The known mistakes that give every row, both those that are off and those that follow.
    pub(super) fn causes(&self) -> Vec<Edit> {
        let Self { pass, held, .. } = self;
        let Pass { reading, question, m, .. } = **pass;
        let gives_every_row = |&edit: &Edit| {
            let attempt = Attempt { question, edits: &[edit] };
            attempt.loops(reading.convention(), &pass.moves).any(|(fold, moves)| {
                let made = |step| m.reduced(fold.step(held[step], moves[pass.index(step)]));
                (0..pass.lines.len()).all(|step| made(step) == m.reduced(held[step + 1]))
            })
        };
        // Only a program that holds `a` and `b` can update them wrongly.
        let has_a_map = matches!(reading, RowReading::AThenB(_) | RowReading::BThenA(_));
        let applies = |it: &Edit| it.is_to_a_step() && (has_a_map || !matches!(it, Edit::Fold(_)));
        Edit::suspects(question).into_iter().filter(applies).filter(gives_every_row).collect()
    }
}
