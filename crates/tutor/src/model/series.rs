//! Wrong versions of the formula `A = a^K`, `B = b*(A - 1)/(a - 1)`, and of the inverse.

use itertools::iproduct;
use num_modular::ModularCoreOps;

use super::edit::{WrongInverse, WrongSeries};
use super::power::Order;
use super::{Arithmetic, Map};

impl WrongSeries {
    /// What programs with this mistake make of `map`, a reduced one whose `a` is not 1,
    /// repeated `times` times.
    pub(crate) fn repeat(self, m: Arithmetic, map: Map, times: u64) -> Vec<Map> {
        let Map { a, b } = map;
        let power = Order::FromTheLowBit.power(m, a, times);
        let count = (times % m.size.cast_unsigned()).cast_signed();
        let over = |top, bottom| m.sum(&[&[b, top, m.inverse(bottom)]]);
        let offsets = match self {
            Self::Division => whole_divisions(m, map, power),
            Self::Sign => {
                vec![over(1 - power, a - 1), over(power + 1, a - 1), over(power - 1, a + 1)]
            }
            Self::Length => {
                [m.inverse(a), a].map(|factor| over(m.mul(power, factor) - 1, a - 1)).into()
            }
            Self::Undivided => vec![m.mul(b, power - 1), m.sum(&[&[b, power - 1, a - 1]])],
            Self::OffsetScaled => {
                vec![m.mul(b, count), m.mul(b, power), Order::FromTheLowBit.power(m, b, times)]
            }
            Self::OffsetUnchanged => vec![b],
            Self::OffsetDropped => vec![0],
            Self::StraightLine => {
                let slopes = [m.sum(&[&[count, a - 1], &[1]]), m.mul(count, a)];
                return slopes.map(|a| Map { a, b: m.mul(count, b) }).into();
            }
        };
        offsets.into_iter().map(|b| Map { a: power, b }).collect()
    }
}

/// `B` with the fraction cut off, before or after the product with `b`, or after its remainder.
fn whole_divisions(m: Arithmetic, Map { a, b }: Map, power: i64) -> Vec<i64> {
    let mut offsets = vec![m.mul(b, power - 1) / (a - 1)];
    // Some write it as `(1 - A) / (1 - a)`, and some hold these numbers as negative ones.
    for (top, bottom) in [(power - 1, a - 1), (m.natural(1 - power), m.natural(1 - a))] {
        offsets.push(m.mul(b, top / bottom));
        for (sign, size) in [(1, b), (-1, m.size - b)] {
            // Without what is left over, the division is exact, and so an inverse does it.
            let left = size.cast_unsigned().mulm(top.cast_unsigned(), &bottom.cast_unsigned());
            let exact = m.sum(&[&[size, top], &[-left.cast_signed()]]);
            offsets.push(m.mul(sign * exact, m.inverse(bottom)));
        }
    }
    offsets
}

/// The answers of programs that divide in floating point, and cut the fraction off early or late.
#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "that is the fault"
)]
pub(crate) fn divided_as_floats(m: Arithmetic, map: Map, times: u64, x: i64) -> Vec<i64> {
    let power = Order::FromTheLowBit.power(m, map.a, times);
    let [n, b, top, bottom] = [m.size, map.b, power - 1, map.a - 1].map(|number| number as f64);
    let (offsets, product) = ([b * (top / bottom), b * top / bottom], power as f64 * x as f64);
    let late = iproduct!(offsets, [f64::INFINITY, n]).map(|(b, size)| (product + b % size) % n);
    let early = offsets.map(|b| m.apply(Map { a: power, b: (b % n) as i64 }, x));
    late.map(|answer| answer as i64).chain(early).collect()
}

impl WrongInverse {
    /// What programs with this mistake take for the inverse of `map`.
    pub(crate) fn invert(self, m: Arithmetic, map: Map) -> Vec<Map> {
        let right = m.invert(map);
        match self {
            Self::Offset => [-right.b, -map.b, map.b].map(|b| m.reduced(Map { b, ..right })).into(),
            Self::Skipped => vec![m.invert_with(map, map.a)],
        }
    }
}
