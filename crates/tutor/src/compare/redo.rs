//! Redoes each row from the row before it, in every reading and for every stretch of the log.

use std::collections::VecDeque;

use itertools::Itertools;

use super::readings::RowReading;
use super::rows::Row;
use crate::model::attempt::Attempt;
use crate::model::fold::{Kind, Move};
use crate::model::{Arithmetic, Edit, Map};
use crate::{Line, Question};

/// What the stretches of a log show.
#[derive(Default)]
pub(super) struct Findings<'a> {
    /// The first whole stretch that fits and, if others disagree with it, one or more of those.
    pub(super) fits: Vec<Fit<'a>>,
    /// The most rows that all follow from the known start. One alone may do so by chance.
    pub(super) right_start: Option<Fit<'a>>,
}

/// Slides a stretch of `length` rows down the log, so that no more than those are ever held.
pub(super) fn search(
    passes: &[Pass],
    mut rows: impl Iterator<Item = Row>,
    length: usize,
) -> Findings<'_> {
    let mut found = Findings::default();
    let mut stretch: VecDeque<Row> = rows.by_ref().take(length).collect();
    while !stretch.is_empty() && found.fits.len() < 2 {
        for pass in passes.iter().filter(|pass| pass.read(&stretch[0]).is_some()) {
            let right = (0..stretch.len()).take_while(|&step| pass.follows(&stretch, step)).count();
            if right > found.right_start.as_ref().map_or(1, |it| it.log_lines.len()) {
                found.right_start = pass.redo(&stretch, right);
            }
            let is_whole = stretch.len() == length;
            if is_whole && (right == length || pass.follows_besides(right, &stretch)) {
                let fit = pass.redo(&stretch, length).filter(|it| !it.may_be_misread());
                let known = found.fits.first().map(Fit::first_wrong_line);
                found.fits.extend(fit.filter(|it| known != Some(it.first_wrong_line())));
            }
        }
        stretch.pop_front();
        stretch.extend(rows.next());
    }
    found
}

/// A right program's pass through the lines, as one reading has it. A step does or undoes one line.
pub(super) struct Pass {
    pub(super) reading: RowReading,
    pub(super) question: Question,
    pub(super) m: Arithmetic,
    /// The line of each step, and its move.
    pub(super) lines: Vec<Line>,
    pub(super) moves: Vec<Move>,
    /// For each kind of technique, the steps that are of another kind.
    steps_besides: [Vec<usize>; 3],
}

impl Pass {
    /// `None` if an increment is impossible on the deck.
    pub(super) fn new(reading: RowReading, lines: &[Line], question: Question) -> Option<Self> {
        let m = Arithmetic::exact(question.cards);
        let lines = reading.convention().order(lines.len()).map(|at| lines[at]).collect_vec();
        let moves = Move::all(&lines, m)?;
        let steps_besides =
            Kind::ALL.map(|kind| moves.iter().positions(|it| it.kind != kind).collect());
        Some(Self { reading, question, m, lines, moves, steps_besides })
    }

    /// What `step` rightly makes of `before`.
    pub(super) fn after(&self, step: usize, before: Map) -> Map {
        self.reading.convention().join(self.m, before, self.moves[step])
    }

    fn read(&self, row: &Row) -> Option<Map> {
        self.reading.read(row, self.m)
    }

    /// What the program held before `step`: the known start, or else the row before.
    fn before(&self, rows: &VecDeque<Row>, step: usize) -> Option<Map> {
        if step == 0 { Some(self.reading.start(self.question)) } else { self.read(&rows[step - 1]) }
    }

    fn follows(&self, rows: &VecDeque<Row>, step: usize) -> bool {
        let Some(theirs) = self.read(&rows[step]) else { return false };
        self.before(rows, step).is_some_and(|it| self.after(step, it) == self.m.reduced(theirs))
    }

    /// Whether the rows follow at all techniques but that of `step`. There must be some, since only
    /// those rows show that this reading is the program's own.
    fn follows_besides(&self, step: usize, rows: &VecDeque<Row>) -> bool {
        let steps = &self.steps_besides[self.moves[step].kind as usize];
        !steps.is_empty() && steps.iter().all(|&step| self.follows(rows, step))
    }

    /// The first `count` of the `rows`, if they can all be read.
    fn redo(&self, rows: &VecDeque<Row>, count: usize) -> Option<Fit<'_>> {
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
    pub(super) pass: &'a Pass,
    /// Where each row stands in the log.
    pub(super) log_lines: Vec<usize>,
    /// What the program held at the start, and after each step.
    pub(super) held: Vec<Map>,
    /// The steps whose rows do not follow.
    pub(super) off: Vec<usize>,
}

impl Fit<'_> {
    pub(super) fn first_wrong_line(&self) -> Option<Line> {
        self.off.first().map(|&step| self.pass.lines[step])
    }

    /// A right program may start from another card, or print something else in its last row's place.
    /// A position that starts from 0 or 1 is not the target's: it may be the `b` of a map.
    fn may_be_misread(&self) -> bool {
        let Self { pass, held, off, .. } = self;
        let is_at_an_end = |&step: &usize| step == 0 || step == pass.lines.len() - 1;
        let starts_from = |x| pass.after(0, Map::constant(x)) == pass.m.reduced(held[1]);
        !off.is_empty() && (off.iter().all(is_at_an_end) || starts_from(0) || starts_from(1))
    }

    /// The known mistakes that give every row that is off. If some of those give the other rows too,
    /// the rest are left out.
    pub(super) fn causes(&self) -> Vec<Edit> {
        let Self { pass, held, off, .. } = self;
        let Pass { reading, question, m, .. } = **pass;
        let gives = |edit: Edit, steps: &[usize]| {
            let attempt = Attempt { question, edits: &[edit] };
            attempt.loops(reading.convention(), &pass.moves).any(|(fold, moves)| {
                let made = |step| m.reduced(fold.step(held[step], moves[step]));
                steps.iter().all(|&step| made(step) == m.reduced(held[step + 1]))
            })
        };
        // Only a program that holds `a` and `b` can update them wrongly.
        let has_a_map = matches!(reading, RowReading::AThenB(_) | RowReading::BThenA(_));
        let applies = |it: &Edit| it.is_to_a_step() && (has_a_map || !matches!(it, Edit::Fold(_)));
        let causes =
            Edit::suspects(question).into_iter().filter(|it| applies(it) && gives(*it, off));
        let every_step = (0..pass.lines.len()).collect_vec();
        causes.max_set_by_key(|&edit| gives(edit, &every_step))
    }
}
