//! Decides which loop a log's rows come from, and whether they prove a line wrong.

use itertools::{Itertools, iproduct};

use super::fault::{Difference, Fault, Half};
use super::log::Log;
use super::proof::{is_rare, proves};
use super::rival::vouches;
use super::table::{LogRow, LogTable, Loop};
use crate::Line;
use crate::model::edit::Misreading;
use crate::model::fold::{Convention, Move, read};
use crate::model::route::Routes;
use crate::model::{Edit, Map};

pub(super) const REVERSED: Edit = Edit::Read(Misreading::ReversedOrder);
/// Among how many numbers a right value is looked for, before it is called missing.
const PUSHED: usize = 48;

/// The loops in which a fault can be placed: a map in each convention, or the target's position.
pub(super) fn loops(routes: &Routes, moves: &[Move]) -> Vec<Loop> {
    let starts = iproduct!([Map::constant(routes.target), Map::IDENTITY], Convention::ALL);
    let starts = starts.filter(|(start, convention)| start.a != 0 || convention.joins_outside());
    starts.map(|(start, convention)| Loop::new(routes, moves, convention, start)).collect()
}

/// The log's rows, with the known mistakes that give those that are off.
pub(super) fn table<'a>(log: &Log, routes: &Routes, loops: &'a [Loop]) -> Option<LogTable<'a>> {
    let mut table = LogTable::find(log, routes.m, loops)?;
    let (first, steps) = (table.right_rows(), &table.of.track.steps);
    let suspects = Edit::suspects(routes.attempt.question);
    for (index, row) in table.rows.iter_mut().enumerate().filter(|(_, row)| !row.fits()) {
        // Replaying an overflow is slow, and matters only where the rows first go wrong.
        let is_tried =
            |it: &Edit| it.is_to_the_lines() || (*it == Edit::Overflow && index == first);
        let edits = suspects.iter().copied().filter(is_tried);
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
    table: Option<&LogTable>,
) -> Option<Fault> {
    let in_a_row = || departure(log, routes, lines, table?);
    reversal(log, routes, lines, table).or_else(in_a_row).or_else(|| wrong_target(log, routes))
}

/// The first row that is off, if the rest proves it wrong.
fn departure(log: &Log, routes: &Routes, lines: &[Line], table: &LogTable) -> Option<Fault> {
    let (step, kinds) = (table.right_rows(), &table.of.kinds);
    let row = table.rows.get(step)?;
    // Rows that fail at every technique have wandered from one column of the log to another.
    table.tally().find(|&(_, off, _)| off == 0)?;
    // Too little has been seen of a pair to know its convention.
    if step < 2 && !table.of.follows_a_position() && row.causes.is_empty() {
        return None;
    }
    // Other numbers may only have pushed the right one aside.
    let is_missing = |row: &LogRow| {
        let near = || log.values.iter().skip(row.at.1.saturating_sub(PUSHED / 4)).take(PUSHED);
        let is_new = |half: &Half| {
            ![row.before, row.theirs].map(|it| half.of(it)).contains(&half.of(row.due))
        };
        let mut lacking = row.halves().filter(is_new).map(|half| half.of(row.due));
        !row.fits() && !lacking.any(|due| is_rare(routes.m, due, PUSHED) && near().contains(&due))
    };
    // One wrong first step is also a right one from another start. So it must happen again, with
    // rows that are in step with the lines on both sides.
    let all = table.evidence(table.rows.len());
    let is_amid = |it| proves(table.evidence(it)) && proves(all - table.evidence(it + 1));
    let again = |it: usize| kinds[it] == kinds[0] && is_missing(&table.rows[it]) && is_amid(it);
    let is_off = is_missing(row) && (step > 0 || (1..table.rows.len()).any(again));
    let is_proved =
        is_off && proves(table.evidence_of_a_fault()) && !vouches(log, routes, lines, table);
    // Of two mistakes that give this row, one that would also spoil a right row is not the cause.
    let causes = || row.causes.iter().copied().min_set_by_key(|&it| spoils_more(routes, table, it));
    is_proved.then(|| at_a_line(lines, table, table.of, step, &causes()))
}

/// Whether the `mistake` would change a row that fits.
fn spoils_more(routes: &Routes, table: &LogTable, mistake: Edit) -> bool {
    let mut fitting = table.rows.iter().zip(&table.of.track.steps).filter(|(row, _)| row.fits());
    mistake.is_to_the_lines()
        && fitting.any(|(row, &step)| !routes.slips([mistake], step, row.before).is_empty())
}

/// Every row is right for the lines in reverse, which explains far more than `plain` does.
fn reversal(log: &Log, routes: &Routes, lines: &[Line], plain: Option<&LogTable>) -> Option<Fault> {
    let reversed = loops(routes, &read(&routes.moves, &[REVERSED]));
    let table = LogTable::find(log, routes.m, &reversed)?.trimmed().filter(LogTable::is_right)?;
    let of = Loop::new(routes, &routes.moves, table.of.convention, table.of.track.states[0]);
    let differs = |&step: &usize| table.rows[step].theirs != of.track.states[step + 1];
    let step = (0..table.rows.len()).find(differs)?;
    let evidence = |table: &LogTable| table.evidence(table.rows.len());
    let leads = proves(evidence(&table) - plain.map_or(0, evidence));
    let is_proved = leads && !vouches(log, routes, lines, &table);
    is_proved.then(|| at_a_line(lines, &table, &of, step, &[REVERSED]))
}

/// Every line is right for a neighbour of the target. In part 2, a right program may follow one to
/// solve for its map.
fn wrong_target(log: &Log, routes: &Routes) -> Option<Fault> {
    let neighbours = routes.attempt.targets().into_iter().skip(1);
    neighbours.filter(|_| routes.attempt.times() == 1).find_map(|target| {
        let of = [Loop::new(routes, &routes.moves, Convention::Forward, Map::constant(target))];
        let table = LogTable::find(log, routes.m, &of)?.trimmed().filter(LogTable::is_complete)?;
        let (at, causes) = (table.rows.last()?.at.1, vec![vec![Edit::WrongTarget(target)]]);
        Some(Fault { difference: Difference::Answer, at, working: None, causes })
    })
}

/// The row of `table` at `step`, held against the right loop `of`.
fn at_a_line(lines: &[Line], table: &LogTable, of: &Loop, step: usize, causes: &[Edit]) -> Fault {
    let (row, states) = (&table.rows[step], &of.track.states);
    let half = Half::between(row.theirs, states[step + 1]);
    Fault {
        difference: Difference::Line(lines[of.convention.index(step, lines.len())].number),
        at: row.index(half),
        working: Some((of.track.steps[step], states[step], half)),
        causes: causes.iter().map(|&edit| vec![edit]).collect(),
    }
}
