//! The routes that are tried for an attempt.
//!
//! Exact arithmetic gives one answer by every route, so one is enough. Faulty arithmetic gives a
//! different answer by each, so [`EVERY`] choice that we know of is tried, and the list can never
//! be complete. The fault may be in the lines, the power or both.

use super::arithmetic::Reduce;
use super::attempt::Attempt;
use super::fold::{Convention, Move, Spelling};
use super::power::Order;
use super::{Arithmetic, Edit};

#[derive(Clone, Copy)]
pub(super) struct Choices {
    pub(super) reductions: &'static [Reduce],
    /// Those in which the lines are folded anew, besides the attempt's exact shuffles.
    pub(super) conventions: &'static [Convention],
    pub(super) spellings: &'static [Spelling],
    /// The spellings in which single positions are followed.
    pub(super) followed: &'static [Spelling],
    pub(super) orders: &'static [Order],
    pub(super) inverses: &'static [Inverse],
    pub(super) against: Against,
}

/// What a program may do with a map that runs against the question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Against {
    /// It has no such map.
    Never,
    /// It inverts the map, before or after repeating it.
    Invert,
    /// It does that or, as the deck is prime, goes on by `n - 1 - k` shuffles.
    InvertOrGoOn,
}

const EVERY: Choices = Choices {
    reductions: &[Reduce::Once, Reduce::Twice],
    conventions: &Convention::ALL,
    spellings: &Spelling::ALL,
    followed: &[Spelling::Reduced, Spelling::FromTheSize, Spelling::PlusTheSize],
    orders: &Order::ALL,
    inverses: &[Inverse::Euclid, Inverse::Fermat],
    against: Against::InvertOrGoOn,
};

/// Beside another mistake in the working, there is time only for these.
const COMMONEST: Choices = Choices {
    reductions: &[Reduce::Once],
    conventions: &[Convention::Forward, Convention::Backward, Convention::OffsetAndIncrement],
    spellings: &[Spelling::Reduced],
    followed: &[],
    orders: &[Order::FromTheLowBit],
    inverses: &[Inverse::Euclid],
    against: Against::Invert,
};

const ONE: Choices =
    Choices { conventions: &[], inverses: &[], against: Against::Never, ..COMMONEST };

/// A wrong formula gives different answers for a map and for its inverse.
const FORMULAS: Choices = Choices { against: Against::InvertOrGoOn, ..ONE };

impl Choices {
    pub(super) fn of(attempt: Attempt) -> Self {
        if attempt.has(Edit::Overflow) {
            Self::with_an_overflow(attempt)
        } else if attempt.has(Edit::StaleMultiplier) {
            Self { orders: &Order::ALL, ..FORMULAS }
        } else if attempt.edits.iter().any(Edit::is_to_a_formula) {
            FORMULAS
        } else {
            ONE
        }
    }

    fn with_an_overflow(attempt: Attempt) -> Self {
        let mut others = attempt.edits.iter().filter(|&&edit| edit != Edit::Overflow);
        let choices = match (others.next(), others.next()) {
            (None | Some(Edit::SwappedQuestion), None) => EVERY,
            // Whoever shuffles only once has no power with which to go on.
            (Some(Edit::Count(_, 1)), None) => Self { against: Against::Invert, ..EVERY },
            _ => COMMONEST,
        };
        // Whoever swaps the question inverts nothing.
        if attempt.has(Edit::SwappedQuestion) {
            Self { against: Against::Never, ..choices }
        } else {
            choices
        }
    }
}

/// How a program raises one number to a power, and inverts one.
#[derive(Clone, Copy)]
pub(super) struct Helpers {
    /// Exact if they come from a library.
    pub(super) arithmetic: Arithmetic,
    pub(super) order: Order,
    pub(super) inverse: Inverse,
}

#[derive(Clone, Copy)]
pub(super) enum Inverse {
    Euclid,
    Fermat,
}

impl Helpers {
    pub(super) fn power(self, base: i64, exponent: u64) -> i64 {
        self.order.power(self.arithmetic, base, exponent)
    }

    pub(super) fn inverse(self, x: i64) -> i64 {
        match self.inverse {
            Inverse::Euclid => self.arithmetic.inverse(x),
            Inverse::Fermat => self.order.inverse(self.arithmetic, x),
        }
    }

    /// The `moves`, with each increment undone as these helpers undo it.
    pub(super) fn with_own_inverses(self, moves: &[Move]) -> Vec<Move> {
        Move::with_inverses(moves, |step| self.inverse(step))
    }
}
