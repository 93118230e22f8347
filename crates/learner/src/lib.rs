//! A whole program as a learner writes it, with any route, type of number and bugs. It reads text,
//! and shares no code with the project, so that the tests of the tutor can trust it.

mod machine;

use itertools::iproduct;
use num_bigint::BigInt;

/// The cards of part 1.
pub const SMALL: i64 = 10_007;
/// The cards of part 2.
pub const LARGE: i64 = 119_315_717_514_047;
/// The shuffles of part 2.
pub const TIMES: i64 = 101_741_582_076_661;

/// What a program holds as it goes through the lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lines {
    /// A list of all the cards. This is for part 1 only.
    Deck,
    /// Where the target is. In part 2 it is followed twice, to solve for the map.
    Position,
    /// Where positions 0 and 1 came from, as the lessons teach it.
    TwoCards,
    /// The map that says where each card goes.
    Forward(Invert),
    /// The top card, and the step between neighbours.
    Offset,
    /// The map that undoes the lines, from the last up.
    Backward,
}

/// When a forward map is inverted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Invert {
    /// Before it is repeated.
    Before,
    /// After it is repeated.
    After,
    /// It goes on by `n - 1 - k` shuffles instead.
    Never,
}

/// How the map is repeated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    /// One shuffle at a time.
    Loop,
    /// By doubling, from the last binary digit of the count.
    LowBit,
    /// By doubling, from its first digit.
    HighBit,
    /// By a function that calls itself with half the count.
    Recursive,
    /// By the formula for a geometric series.
    Series,
}

/// The type that numbers are held in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    /// Integers with no limit.
    Big,
    /// Signed integers of 64 bits.
    Long,
    /// Unsigned integers of 64 bits.
    Unsigned,
    /// Floating point.
    Double,
}

/// Where in the program something is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// After the line with this number.
    Line(usize),
    /// After all the lines.
    Map,
    /// After the whole power.
    Repeated,
    /// At the end.
    Answer,
}

/// All the numbers that a program could print, in order.
pub type Printed = Vec<(Stage, Vec<BigInt>)>;

/// One way to write one part.
#[derive(Clone, Copy, Debug)]
pub struct Program<'a> {
    /// 1 or 2.
    pub part: u8,
    /// The cards, the shuffles and the target.
    pub numbers: [i64; 3],
    /// How it goes through the lines.
    pub lines: Lines,
    /// How it repeats.
    pub power: Power,
    /// In the lines, and after them.
    pub widths: [Width; 2],
    /// Whether `%` leaves a negative number negative.
    pub keeps_sign: bool,
    /// Whether an inverse is a power of `n - 2`.
    pub fermat: bool,
    /// Names such as `cut-direction`, or settings such as `count=26`.
    pub bugs: &'a [&'a str],
}

impl Program<'_> {
    /// A right program, for the puzzle's own numbers.
    #[must_use]
    pub fn new(part: u8, lines: Lines, power: Power) -> Self {
        let numbers = if part == 1 { [SMALL, 1, 2019] } else { [LARGE, TIMES, 2020] };
        let (widths, keeps_sign, fermat) = ([Width::Big; 2], false, false);
        Self { part, numbers, lines, power, widths, keeps_sign, fermat, bugs: &[] }
    }

    /// A right program for each route that prints one row for each line, and is fast.
    #[must_use]
    pub fn all(part: u8) -> Vec<Self> {
        use Invert::{After, Before, Never};
        use Lines::{Backward, Forward, Offset, Position};
        use Power::{HighBit, LowBit, Recursive, Series};
        let (lines, powers): (&[_], &[_]) = match part {
            1 => (&[Position, Forward(Never), Offset], &[LowBit]),
            _ => (
                &[Position, Forward(Before), Forward(After), Forward(Never), Offset, Backward],
                &[LowBit, HighBit, Recursive, Series],
            ),
        };
        iproduct!(lines, powers).map(|(&lines, &power)| Self::new(part, lines, power)).collect()
    }

    /// Its numbers at every stage, for an input that ends with a newline.
    #[must_use]
    pub fn run(self, text: &str) -> Printed {
        machine::run(self, text)
    }

    /// Its last number.
    #[must_use]
    pub fn answer(self, text: &str) -> BigInt {
        self.run(text).into_iter().flat_map(|(_, numbers)| numbers).last().unwrap_or_default()
    }
}
