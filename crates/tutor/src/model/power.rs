//! The right ways of repeating a map, or of raising a number to a power.

use std::collections::HashMap;
use std::iter::successors;

use super::{Arithmetic, Map};

/// The order in which the doubled rows are made and joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// The usual loop: join the row if the count is odd, double it, and halve the count.
    FromTheLowBit,
    /// Double the total for each bit, and join the first row if it is set. So does the recursion
    /// that squares `power(x, k / 2)`.
    FromTheHighBit,
    /// The recursion `power(x*x, k / 2)`, which joins the rows on its way back.
    Recursive,
}

impl Order {
    pub(crate) const ALL: [Self; 3] = [Self::FromTheLowBit, Self::FromTheHighBit, Self::Recursive];

    /// The first of `rows`, `times` times over. `join` takes the total and then the row.
    fn repeat<T: Copy>(
        self,
        none: T,
        rows: &[T],
        times: u64,
        double: impl Fn(T) -> T,
        join: impl Fn(T, T) -> T,
    ) -> T {
        match self {
            Self::FromTheLowBit => used(rows, times).fold(none, join),
            Self::Recursive => used(rows, times).rfold(none, join),
            Self::FromTheHighBit => (0..bits(times)).rfold(none, |total, bit| {
                if times >> bit & 1 == 1 { join(double(total), rows[0]) } else { double(total) }
            }),
        }
    }

    pub(crate) fn power(self, m: Arithmetic, base: i64, exponent: u64) -> i64 {
        let square = |x| m.mul(x, x);
        let rows = rows(base, if self == Self::FromTheHighBit { 1 } else { exponent }, square);
        self.repeat(1, &rows, exponent, square, |x, y| m.mul(x, y))
    }

    /// By Fermat's little theorem.
    pub(crate) fn inverse(self, m: Arithmetic, x: i64) -> i64 {
        self.power(m, x, m.size.cast_unsigned() - 2)
    }
}

/// The number of binary digits in `count`.
fn bits(count: u64) -> usize {
    (u64::BITS - count.leading_zeros()) as usize
}

/// `first` done 1, 2, 4, ... times, up to `times`.
pub(crate) fn rows<T: Copy>(first: T, times: u64, double: impl Fn(T) -> T) -> Vec<T> {
    let mut rows = Vec::with_capacity(bits(times));
    rows.push(first);
    for bit in 1..bits(times) {
        rows.push(double(rows[bit - 1]));
    }
    rows
}

/// Those of the `rows` that add up to `times`.
pub(crate) fn used<T: Copy>(rows: &[T], times: u64) -> impl DoubleEndedIterator<Item = T> {
    rows.iter().enumerate().filter(move |(bit, _)| times >> bit & 1 == 1).map(|(_, &row)| row)
}

/// `map`, `times` times over, by the usual loop.
pub(crate) fn repeat(m: Arithmetic, map: Map, times: u64) -> Map {
    let rows = rows(map, times, |row| m.then(row, row));
    used(&rows, times).fold(Map::IDENTITY, |total, row| m.then(total, row))
}

/// The same from its `rows`, in each of the `orders`, with a row joined after the total and before
/// it. The results differ only if `m` or `double` is faulty. A 2×2 matrix power is one of these.
pub(crate) fn repeat_every_way(
    m: Arithmetic,
    rows: &[Map],
    times: u64,
    orders: &[Order],
    double: impl Fn(Map) -> Map,
) -> Vec<Map> {
    let both = |order: &Order| {
        [
            order.repeat(Map::IDENTITY, rows, times, &double, |total, row| m.then(total, row)),
            order.repeat(Map::IDENTITY, rows, times, &double, |total, row| m.then(row, total)),
        ]
    };
    orders.iter().flat_map(both).collect()
}

/// The least count from 1 to `most` for which the repeated `map` sends `from` to `to`.
///
/// This is Shanks's baby steps and giant steps. Any count is some giant steps less some baby
/// steps, so take the baby steps on from `to`, and see where the giant steps from `from` meet them.
pub(crate) fn count_between(m: Arithmetic, map: Map, from: i64, to: i64, most: u64) -> Option<u64> {
    let stride = most.isqrt();
    let walk = |map, start| successors(Some(start), move |&x| Some(m.apply(map, x)));
    let babies: HashMap<i64, u64> = walk(map, to).zip(0..stride).collect();
    let giants = (0..=most.div_ceil(stride)).zip(walk(repeat(m, map, stride), from)).skip(1);
    let mut counts = giants.filter_map(|(giants, x)| Some(giants * stride - babies.get(&x)?));
    counts.next().filter(|&count| count <= most)
}
