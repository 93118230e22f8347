//! A wrong number in a log, and the step that should have led to the right one.

use itertools::iproduct;

use super::Difference;
use crate::model::{Arithmetic, Edit, Map};

pub(super) struct Fault {
    pub(super) difference: Difference,
    /// The index of their number.
    pub(super) at: usize,
    /// What the number is, such as "`b`".
    pub(super) name: &'static str,
    /// The technique or the formula, as a sentence.
    pub(super) step: String,
    pub(super) right: i64,
    pub(super) working: Option<Working>,
    /// The sets of known mistakes that give their number.
    pub(super) causes: Vec<Vec<Edit>>,
    /// Whether the product is the first to outgrow a double or a 64-bit integer.
    pub(super) first_to_outgrow: bool,
    /// Whether the log skips steps before this one, where the cause may lie.
    pub(super) after_a_gap: bool,
}

/// `factor * last + plus`, where `last` is the program's last right value.
#[derive(Clone, Copy)]
pub(super) struct Working {
    pub(super) factor: i64,
    pub(super) last: i64,
    pub(super) plus: i64,
}

impl Fault {
    pub(super) fn new(difference: Difference, at: usize, name: &'static str, right: i64) -> Self {
        Self {
            difference,
            at,
            name,
            step: String::new(),
            right,
            working: None,
            causes: vec![],
            first_to_outgrow: false,
            after_a_gap: false,
        }
    }

    /// Where it is in the log. A multiplier comes before its offset, however the two are printed.
    pub(super) fn order(&self) -> usize {
        self.at + if self.difference == Difference::Offset { 2 } else { 0 }
    }
}

impl Working {
    /// The `a` and the `b` of `first` and then `next`.
    pub(super) fn join(first: Map, next: Map) -> [Self; 2] {
        [
            Self { factor: next.a, last: first.a, plus: 0 },
            Self { factor: next.a, last: first.b, plus: next.b },
        ]
    }

    pub(super) fn right(self, m: Arithmetic) -> i64 {
        m.apply(Map { a: self.factor, b: self.plus }, self.last)
    }

    /// The wrong results of an overflow, whichever sign the program holds each number with.
    pub(super) fn overflowed(self, m: Arithmetic) -> impl Iterator<Item = i64> {
        let forms = |x: i64| [x, m.natural(x), m.natural(x) - m.size];
        let (ways, right) = (m.faulty().collect::<Vec<_>>(), self.right(m));
        iproduct!(ways, forms(self.factor), forms(self.last), forms(self.plus))
            .map(move |(way, a, x, b)| m.natural(way.apply(Map { a, b }, x)))
            .filter(move |&result| result != right)
    }

    /// Whether `printed` is the unreduced result as a double, whose last digits are shown as zeros.
    #[expect(clippy::cast_precision_loss, clippy::float_cmp, reason = "that is the fault")]
    pub(super) fn rounds_to(self, printed: i64) -> bool {
        let result = self.factor as f64 * self.last as f64 + self.plus as f64;
        result == printed as f64 && printed.unsigned_abs() > 1 << f64::MANTISSA_DIGITS
    }

    /// 0 if the product fits a double, 1 if only a 64-bit integer, and 2 if neither.
    pub(super) fn width(self) -> u8 {
        match self.factor.checked_mul(self.last) {
            Some(product) => u8::from(product.unsigned_abs() > 1 << f64::MANTISSA_DIGITS),
            None => 2,
        }
    }
}
