//! Decides which loop a log's rows come from, and whether they prove a line wrong.

use itertools::iproduct;

use super::fault::{Difference, Fault, Half};
use super::log::Log;
use super::proof::proves;
use super::rival::vouches;
use super::table::{Loop, Table};
use crate::Line;
use crate::model::edit::Misreading;
use crate::model::fold::{Convention, Move, read};
use crate::model::route::Routes;
use crate::model::{Edit, Map};

const REVERSED: Edit = Edit::Read(Misreading::ReversedOrder);

/// The loops in which a fault can be placed: a map in each convention, or the target's position.
pub(super) fn loops(routes: &Routes, moves: &[Move]) -> Vec<Loop> {
    let starts = iproduct!([Map::constant(routes.target), Map::IDENTITY], Convention::ALL);
    let starts = starts.filter(|(start, convention)| start.a != 0 || convention.joins_outside());
    starts.map(|(start, convention)| Loop::new(routes, moves, convention, start)).collect()
}

/// The log's rows, with the known mistakes that give those that are off.
pub(super) fn table<'a>(log: &Log, routes: &Routes, loops: &'a [Loop]) -> Option<Table<'a>> {
    let mut table = Table::find(log, routes.m, loops)?;
    let (first, steps) = (table.right_rows(), &table.of.track.steps);
    for (index, row) in table.rows.iter_mut().enumerate().filter(|(_, row)| !row.fits()) {
        // Replaying an overflow is slow, and matters only where the rows first go wrong.
        let edits = Edit::to_the_lines().chain((index == first).then_some(Edit::Overflow));
        let slips = routes.slips(edits, steps[index], row.before);
        row.tries = slips.len();
        row.causes.extend(slips.into_iter().filter(|it| it.1 == row.theirs).map(|it| it.0));
    }
    table.trimmed()
}

/// The fault that the rows prove, if any.
pub(super) fn fault(
    log: &Log,
    routes: &Routes,
    lines: &[Line],
    table: Option<&Table>,
) -> Option<Fault> {
    let in_a_row = table.and_then(|table| departure(log, routes, lines, table));
    in_a_row.or_else(|| misreading(log, routes, lines, table))
}

/// The first row that is off, if the rest proves it wrong.
fn departure(log: &Log, routes: &Routes, lines: &[Line], table: &Table) -> Option<Fault> {
    let (step, kinds) = (table.right_rows(), &table.of.kinds);
    let row = table.rows.get(step)?;
    // Too little has been seen of a pair to know its convention.
    if step < 2 && !table.of.follows_a_position() && row.causes.is_empty() {
        return None;
    }
    // One wrong first step is also a right one from another start. So it must happen again, once
    // the rows are known to be in step with the lines.
    let again =
        |&it: &usize| kinds[it] == kinds[0] && !table.rows[it].fits() && proves(table.evidence(it));
    let telling = if step > 0 { step } else { (1..table.rows.len()).find(again)? };

    let is_proved =
        proves(table.evidence_of_a_fault()) && !vouches(log, routes, lines, table, telling);
    is_proved.then(|| at_a_line(lines, table, table.of, step, &row.causes))
}

/// A mistake that makes every row: the lines in reverse, or a neighbour of the target. It must
/// explain far more than the right rows of `plain` do.
fn misreading(log: &Log, routes: &Routes, lines: &[Line], plain: Option<&Table>) -> Option<Fault> {
    let right = plain.map_or(0, |table| table.evidence(table.right_rows()));
    let is_proved =
        |table: &Table| table.is_right() && proves(table.evidence(table.rows.len()) - right);

    let reversed = loops(routes, &read(&routes.moves, &[REVERSED]));
    if let Some(table) =
        Table::find(log, routes.m, &reversed).and_then(Table::trimmed).filter(is_proved)
    {
        let of = Loop::new(routes, &routes.moves, table.of.convention, table.of.track.states[0]);
        let differs = |&step: &usize| table.rows[step].theirs != of.track.states[step + 1];
        let step = (0..table.right_rows()).find(differs)?;
        let is_blamed = !vouches(log, routes, lines, &table, step);
        return is_blamed.then(|| at_a_line(lines, &table, &of, step, &[REVERSED]));
    }
    // In part 2, a right program may follow a neighbour to solve for its map.
    let neighbours = routes.attempt.targets().into_iter().skip(1);
    neighbours.filter(|_| routes.attempt.times() == 1).find_map(|target| {
        let of = [Loop::new(routes, &routes.moves, Convention::Forward, Map::constant(target))];
        let table = Table::find(log, routes.m, &of)?.trimmed().filter(is_proved)?;
        let (at, causes) = (table.rows.last()?.at.1, vec![vec![Edit::WrongTarget(target)]]);
        table.is_complete().then_some(Fault {
            difference: Difference::Answer,
            at,
            working: None,
            causes,
        })
    })
}

/// The row of `table` at `step`, held against the right loop `of`.
fn at_a_line(lines: &[Line], table: &Table, of: &Loop, step: usize, causes: &[Edit]) -> Fault {
    let (row, states) = (&table.rows[step], &of.track.states);
    let half = Half::between(row.theirs, states[step + 1]);
    Fault {
        difference: Difference::Line(lines[of.convention.index(step, lines.len())].number),
        at: row.index(half),
        working: Some((of.track.steps[step], states[step], half)),
        causes: causes.iter().map(|&edit| vec![edit]).collect(),
    }
}
