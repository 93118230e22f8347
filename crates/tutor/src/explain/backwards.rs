//! The step that inverts the map, by Euclid's algorithm.

use super::equation;
use crate::Align::Right;
use crate::blocks::say;
use crate::{Block, Shuffle, Table};

pub(super) fn invert(all: Shuffle) -> Vec<Block> {
    let (n, a, b) = (all.cards(), all.multiplier(), all.offset());
    let (c, d) = (all.inverse().multiplier(), all.inverse().offset());
    let mut blocks = vec![say!(
        "The map says where a card goes, but the question is which card arrives. If it arrives at \
         `y = A*x + B`, it started at `x = (y - B) / A`. A clock has no fractions, so instead \
         multiply by the number `C` that turns `A` into 1: its modular inverse."
    )];
    if a <= 1 {
        blocks.push(say!("Here `A = {a}` changes nothing, so `C = {c}` too. Let `D` be `-C*B`:"));
    } else {
        blocks.extend([
            say!(
                "Euclid's algorithm finds it. Each row says that `t*A` wraps round to `r`. Start \
                 with `n` and `A`. For a new row, see how often the last `r` fits into the one \
                 before, and take the last row that often from the one before. So the third row \
                 has `r = {n} - {fits}*{a}` and `t = 0 - {fits}*1`:",
                fits = n / a
            ),
            Block::Table(euclid(n, a)),
            say!("At `r = 1`, `t` wraps round to `C`. Check that, and let `D` be `-C*B`:"),
        ]);
    }
    blocks.extend([
        equation(format!("{a} * {c}"), all, 1 % n),
        equation(format!("-{c} * {b}"), all, d),
        say!(
            "The inverted map, `C*y + D`, is `C = {c}`, `D = {d}`. Write-ups that track an \
             \"offset\" and an \"increment\" build this inverse directly: the offset is `D`, the \
             top card, and the increment is `C`."
        ),
        say!(
            "If `n` is prime, as in the puzzle, there is a way round: unless `a` is 1, `n - 1` \
             shuffles bring the deck back, so to undo `k` of them, go on by `n - 1 - k`. Add \
             `n - 1` while that is negative."
        ),
    ]);
    blocks
}

/// The rows down to the remainder 1, which comes because `a` shares no factor with `n`.
fn euclid(n: u64, a: u64) -> Table {
    let row = |fits: &str, r: u64, t: i64| [fits.to_owned(), r.to_string(), t.to_string()];
    let mut rows = vec![row("", n, 0), row("", a, 1)];
    let (mut before, mut last) = ((n, 0_i64), (a, 1_i64));
    while last.0 > 1 {
        // Until then, neither `fits` nor any `t` is beyond `n / 2`.
        let fits = before.0 / last.0;
        (before, last) = (last, (before.0 % last.0, before.1 - fits.cast_signed() * last.1));
        rows.push(row(&fits.to_string(), last.0, last.1));
    }
    Table::new([("fits", Right), ("r", Right), ("t", Right)], rows).shortened(4)
}
