//! The step that repeats the map, and warns of the products that this takes.

use itertools::Itertools;

use super::{applied, equation};
use crate::Align::{Left, Right};
use crate::blocks::{counted, say};
use crate::{Block, Error, Line, Part, Position, Question, Shuffle, Table, Technique};

pub(super) fn repeat(once: Shuffle, times: u64) -> Vec<Block> {
    let all = once.repeat(times);
    let result = format!("`A = {}`, `B = {}`", all.multiplier(), all.offset());
    let mut blocks = vec![say!(
        "Join the map to itself, and one shuffle becomes two. The new `a` is `a*a`, and the new \
         `b` is `a*b + b`, both from the old `a`:"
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
        [first, second, third, _, _, .., last] => {
            format!("{first} + {second} + {third} + ... + {last}")
        }
        _ => used.iter().join(" + "),
    };
    let join = match used.len() {
        1 => "Take that row alone".to_owned(),
        rows => format!("Join those {rows} as in step 2, each in turn as `c` and `d`"),
    };
    blocks.extend([
        say!(
            "Do that again for four, and so on. (Others call this a 2×2 matrix power.) {} rows \
             stand in for {times} shuffles:",
            counts(times).count()
        ),
        Block::Table(table(once, times)),
        say!(
            "The count's binary digits say which rows add up to it: `{sum}`. {join}, and all the \
             shuffles together are the one map {result}."
        ),
    ]);
    blocks
}

/// The sums for the `a` and the `b` of two shuffles.
pub(crate) fn twice(once: Shuffle) -> [Block; 2] {
    let (a, b, twice) = (once.multiplier(), once.offset(), once.repeat(2));
    [equation(format!("{a} * {a}"), once, twice.multiplier()), applied(once, b, twice.offset())]
}

/// 1, 2, 4, ... up to `times`.
pub(crate) fn counts(times: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map(|bit| 1 << bit).take_while(move |&count| count <= times)
}

pub(crate) fn table(once: Shuffle, times: u64) -> Table {
    let numbers = |map: Shuffle| [map.multiplier().to_string(), map.offset().to_string()];
    let rows = counts(times).map(|count| {
        let [a, b] = numbers(once.repeat(count));
        let (used, [joined_a, joined_b]) = match times & count {
            0 => ("no", <_>::default()),
            _ => ("yes", numbers(once.repeat(times % count + count))),
        };
        [count.to_string(), a, b, used.to_owned(), joined_a, joined_b]
    });
    let [shuffles, a, b] = ["shuffles", "a", "b"].map(|heading| (heading, Right));
    let columns = [shuffles, a, b, ("used", Left), ("A so far", Right), ("B so far", Right)];
    let mut table = Table::new(columns, rows).shortened(4);
    // Only a small deck leaves room for the running total.
    if once.cards() > 1_000_000 {
        table.columns.truncate(4);
        table.rows.iter_mut().for_each(|row| row.truncate(4));
    }
    table
}

/// Says which of the usual types of number the lesson's products outgrow, if any could.
pub(super) fn overflow_warning(
    question: Question,
    lines: &[Line],
    once: Shuffle,
) -> Result<Option<Block>, Error> {
    const DOUBLE: u64 = 1 << f64::MANTISSA_DIGITS;
    let largest_other = largest_other_product(question, lines, once)?;
    let first_over = |limit: u64| {
        let over = |product: Option<u64>| product.is_none_or(|product| product > limit);
        let doubling = counts(question.times / 2).find_map(|count| {
            let map = once.repeat(count);
            let (a, other) = (map.multiplier(), map.multiplier().max(map.offset()));
            over(a.checked_mul(other))
                .then(|| format!("`{a} * {other}`, on the way to {} shuffles,", 2 * count))
        });
        doubling.or_else(|| over(largest_other).then(|| "a product in this lesson".to_owned()))
    };
    let double = "a double (exact up to `2^53`)";
    let danger = match (first_over(DOUBLE), first_over(u64::MAX)) {
        (Some(first), Some(second)) if first == second => {
            format!("{first} already outgrows both {double} and a 64-bit integer")
        }
        (Some(first), Some(second)) => {
            format!("{first} outgrows {double}, and {second} a 64-bit integer")
        }
        (Some(first), None) => format!("{first} outgrows {double}"),
        (None, _) if question.cards <= DOUBLE.isqrt() => return Ok(None),
        (None, _) => return Ok(Some(say!("Your products happen to stay small."))),
    };
    Ok(Some(say!(
        "Take care: {danger}. Most languages give no warning, so multiply in 128-bit or big \
         integers (`BigInt` in JavaScript)."
    )))
}

/// The largest product outside the doubling, or `None` if it is beyond 64 bits.
fn largest_other_product(
    question: Question,
    lines: &[Line],
    once: Shuffle,
) -> Result<Option<u64>, Error> {
    let Question { part, cards, times, target } = question;
    let mut largest = Some(0);
    let mut note = |x: u64, y| largest = largest.zip(x.checked_mul(y)).map(|(x, y)| x.max(y));
    let larger = |map: Shuffle| map.multiplier().max(map.offset());

    let mut so_far = once.repeat(0);
    for line in lines {
        if let Technique::Increment(step) = line.technique {
            note(step.get(), larger(so_far));
        }
        so_far = so_far.then(Shuffle::new(&[*line], cards)?)?;
    }
    for count in counts(times).filter(|count| times & count != 0) {
        note(once.repeat(count).multiplier(), larger(once.repeat(times % count)));
    }
    let all = once.repeat(times);
    match part {
        Part::One => note(all.multiplier(), target),
        Part::Two => {
            note(all.inverse().multiplier(), larger(all).max(target));
            note(all.multiplier(), all.card_at(Position(target))?.0);
        }
    }
    Ok(largest)
}
