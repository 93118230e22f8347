//! Asks whether rows that look wrong are a right program's, in a convention of its own.
//!
//! The conventions have no end, but nearly all print `u*a + v*b + w`, for the right `a` and `b` of
//! a listed one. With any `u`, and -1, 0 or 1 for `v` and `w`, that takes in another card, positions
//! from 1 or from the bottom, the card at any position, `(a, -b)` and `(x + c)*a`. Such a form only
//! ever vouches for a log: to blame in it too would make every bug a right step in some other form.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::log::Log;
use super::proof::proves;
use super::table::{LogRow, LogTable};
use crate::Line;
use crate::model::Map;
use crate::model::fold::Convention;
use crate::model::route::Routes;

/// Whether the closest form is another reading of the rows, and explains them about as well.
/// The rows may be either part's.
pub(super) fn vouches(log: &Log, routes: &Routes, lines: &[Line], table: &LogTable) -> bool {
    let other = Routes::new(lines, routes.attempt.question.other_part());
    [routes].into_iter().chain(&other).any(|routes| {
        let tracks = Convention::ALL.map(|it| routes.through(&routes.moves, it, Map::IDENTITY));
        let mut missed = BTreeSet::new();
        for half in table.rows[0].halves() {
            let value = |row: &LogRow| log.residue(row.index(half), routes.m);
            let column = table.rows.iter().map(value).collect_vec();
            let forms = tracks.iter().flat_map(|it| forms(routes, &column, &it.states[1..]));
            missed.extend(forms.min_by_key(Vec::len).into_iter().flatten());
        }
        // A form that finds the same rows off is only the table's own convention.
        let mut off = (1..table.rows.len()).filter(|&step| !table.rows[step].fits());
        let is_another = table.is_right() || off.any(|step| !missed.contains(&step));
        is_another && !proves(table.lead_over(&missed))
    })
}

/// For each form, the steps at which `column` departs from it.
fn forms(routes: &Routes, column: &[i64], right: &[Map]) -> Vec<Vec<usize>> {
    let m = routes.m;
    let missed = |fits: &dyn Fn(usize) -> bool| (1..column.len()).filter(|&it| !fits(it)).collect();
    let linear = iproduct!(-1..=1, -1..=1).map(|(v, w)| {
        // What is left is `u*a`, with the same `u` as in the row before.
        let left = |step: usize| column[step] - v * right[step].b - w;
        missed(&|step| m.mul(left(step), right[step - 1].a) == m.mul(left(step - 1), right[step].a))
    });
    // Some hold a sign apart, or a flag for whether the deck is reversed.
    let signless = missed(&|step| {
        let (Map { a, b }, x) = (right[step], m.apply(right[step], routes.target));
        [a, -a, b, -b, -b - 1, b - a, x, -x - 1].iter().any(|&it| m.natural(it) == column[step])
    });
    linear.chain([signless]).collect()
}
