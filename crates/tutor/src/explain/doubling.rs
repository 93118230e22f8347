//! The step that repeats the map, and warns of the products that this takes.

use itertools::Itertools;

use super::{Letters, applied, equation};
use crate::Align::{Left, Right};
use crate::blocks::{counted, say};
use crate::{Block, Shuffle, Table};

pub(super) fn repeat(once: Shuffle, times: u64, letters @ [a, b]: Letters) -> Vec<Block> {
    let (all, [big_a, big_b]) = (once.repeat(times), letters.map(|it| it.to_ascii_uppercase()));
    let result = format!("`{big_a} = {}`, `{big_b} = {}`", all.multiplier(), all.offset());
    let mut blocks = vec![say!(
        "Put the map into itself, and one shuffle becomes two. The new `{a}` is `{a}*{a}`, and the \
         new `{b}` is `{a}*{b} + {b}`, both from the old `{a}`:"
    )];
    blocks.extend(twice(once));
    if times < 2 {
        let which = if times == 0 { "that moves nothing" } else { "of step 2" };
        let times = counted(times, "shuffle");
        blocks.push(say!("For {times} there is no need: take the map {which}, {result}."));
        return blocks;
    }

    let used = counts(times).filter(|count| times & count != 0).collect_vec();
    let sum = match used[..] {
        [_, _, _, _, _, .., last] => format!("{} + ... + {last}", used[..4].iter().join(" + ")),
        _ => used.iter().join(" + "),
    };
    blocks.extend([
        say!(
            "Do that again for four, and so on. (Others call this a 2×2 matrix power.) {} rows \
             stand in for {times} shuffles:",
            counts(times).count()
        ),
        Block::Table(table(once, times, letters)),
        say!(
            "In binary, the count is `{times:b}`. Read from the right, each digit belongs to a row, \
             and the rows with a 1 add up to the count: `{sum}`. {}",
            running_total(letters)
        ),
    ]);
    if let [first, second, ..] = used[..] {
        let both = first + second;
        blocks.push(say!("For {both} shuffles, the row for {second} joins the row for {first}:"));
        blocks.extend(joined(once, first, second));
    }
    blocks.push(say!("All the shuffles together are the one map {result}."));
    blocks
}

/// How the used rows of the [`table`] are joined.
pub(crate) fn running_total(letters @ [a, b]: Letters) -> String {
    let [big_a, big_b] = letters.map(|it| it.to_ascii_uppercase());
    format!(
        "Call the map of the rows used so far `{big_a}` and `{big_b}`, which start at 1 and 0. Each \
         used row turns `{big_a}` into `{a}*{big_a}`, and `{big_b}` into `{a}*{big_b} + {b}`."
    )
}

/// The sums for the multiplier and the offset of two shuffles.
pub(crate) fn twice(once: Shuffle) -> [Block; 2] {
    joined(once, 1, 1)
}

/// The same sums for `so_far` shuffles, and then `more`.
fn joined(once: Shuffle, so_far: u64, more: u64) -> [Block; 2] {
    let [old, row, new] = [so_far, more, so_far + more].map(|count| once.repeat(count));
    let product = format!("{} * {}", row.multiplier(), old.multiplier());
    [equation(product, once, new.multiplier()), applied(row, old.offset(), new.offset())]
}

/// 1, 2, 4, ... up to `times`.
pub(crate) fn counts(times: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map(|bit| 1 << bit).take_while(move |&count| count <= times)
}

pub(crate) fn table(once: Shuffle, times: u64, letters: Letters) -> Table {
    let numbers = |map: Shuffle| [map.multiplier().to_string(), map.offset().to_string()];
    let rows = counts(times).map(|count| {
        let [a, b] = numbers(once.repeat(count));
        let (used, [joined_a, joined_b]) = match times & count {
            0 => ("no", <_>::default()),
            _ => ("yes", numbers(once.repeat(times % count + count))),
        };
        [count.to_string(), a, b, used.to_owned(), joined_a, joined_b]
    });
    let [a, b] = letters.map(String::from);
    let [big_a, big_b] = letters.map(|it| format!("{} so far", it.to_ascii_uppercase()));
    let columns = [
        ("shuffles", Right),
        (&a, Right),
        (&b, Right),
        ("used", Left),
        (&big_a, Right),
        (&big_b, Right),
    ];
    let mut table = Table::new(columns, rows).shortened(6);
    // Only a small deck leaves room for the running total.
    if once.cards() > 1_000_000 {
        table.columns.truncate(4);
        table.rows.iter_mut().for_each(|row| row.truncate(4));
    }
    table
}

/// Says which of the usual types of number a product can outgrow on this deck, with the first
/// product of the doubling that does.
pub(super) fn overflow_warning(once: Shuffle, times: u64) -> Option<Block> {
    const DOUBLE: u64 = 1 << f64::MANTISSA_DIGITS;
    let largest = once.cards() - 1;
    let (limit, types) = match largest.checked_mul(largest) {
        Some(..=DOUBLE) => return None,
        Some(_) => (DOUBLE, "a double, which is exact only up to `2^53`"),
        None => (u64::MAX, "both a double and a 64-bit integer"),
    };
    let example = counts(times / 2).find_map(|count| {
        let map = once.repeat(count);
        let (x, y) = (map.multiplier(), map.multiplier().max(map.offset()));
        let is_over = x.checked_mul(y).is_none_or(|product| product > limit);
        is_over.then(|| format!(", as `{x} * {y}` does on the way to {} shuffles", 2 * count))
    });
    Some(say!(
        "Take care: on this deck a product can outgrow {types}{}. Most languages give no warning, so \
         multiply in 128-bit or big integers (`BigInt` in JavaScript).",
        example.unwrap_or_default()
    ))
}
