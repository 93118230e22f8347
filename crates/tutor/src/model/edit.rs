//! The known mistakes. A new one needs a variant, an effect on its stage, and its words.

use super::Arithmetic;
use super::power::Order;
use crate::{Part, Question};

/// A mistake, as an edit to one stage of an attempt. Reports list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edit {
    SwappedQuestion,
    /// The number that is looked up instead.
    WrongTarget(i64),
    WrongPart,
    Read(Misreading),
    Fold(Misfolding),
    Deck(WrongDeck),
    /// The reason, and the count that comes of it.
    Count(Miscount, u64),
    StaleMultiplier,
    Series(WrongSeries),
    Inverse(WrongInverse),
    Division(WrongDivision),
    Overflow,
    Finish(WrongFinish),
}

/// Techniques that are taken for others, lost or added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Misreading {
    ReversedOrder,
    CutDirection,
    CutSignLost,
    IncrementInverted,
    StackOffByOne,
    StackIgnored,
    FirstLineLost,
    LastLineLost,
    BlankLine,
    /// It has the effect of one more new stack.
    FromTheBottom,
}

/// Wrong updates of `a` and `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Misfolding {
    IncrementSkipsB,
    CutNotScaled,
    StackUpdatesSwapped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WrongDeck {
    OfPartOne,
    Count,
    /// The count is the size, and the size is the count.
    Exchanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miscount {
    Once,
    OneTooFew,
    OneTooMany,
    Truncated,
    /// Halved with a shift that keeps 32 signed bits, as JavaScript's `>>` does.
    Shifted,
    TopBitLost,
    BitsReversed,
    /// Not guessed, but worked out from the answer.
    Solved,
}

impl Miscount {
    /// Whether it is a slip in counting, and no fault of a power loop.
    pub(crate) fn is_a_slip(self) -> bool {
        matches!(self, Self::Once | Self::OneTooFew | Self::OneTooMany)
    }
}

/// Wrong closed forms for the repeated map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WrongSeries {
    Division,
    Sign,
    Length,
    Undivided,
    OffsetScaled,
    OffsetUnchanged,
    OffsetDropped,
    StraightLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WrongInverse {
    Offset,
    Skipped,
}

/// Wrong ways to divide on a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WrongDivision {
    /// An increment is undone with `/`.
    Plain,
    /// The closed form divides by `a - 1`, even where that is 0.
    ByZero,
    /// A power of `n - 2` is taken for an inverse, even on a deck that is not prime.
    NotPrime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WrongFinish {
    NegativeRemainder,
    MissingRemainder,
    SignDropped,
    OffByOne,
}

impl Edit {
    /// The one list of mistakes that make sense for `question`. A wrong last remainder is not on it,
    /// since the result itself shows that.
    pub(crate) fn suspects(question: Question) -> Vec<Self> {
        let Question { part, cards, times, target } = question;
        let mut edits = vec![Self::SwappedQuestion];
        edits.extend(
            [-1, 1].map(|step| Self::WrongTarget(target.cast_signed().saturating_add(step))),
        );
        edits.extend(Self::to_the_lines());
        edits.extend((times == 1).then_some(Self::Read(Misreading::FromTheBottom)));
        edits.extend(Self::to_the_power(times).into_iter().filter(|_| times > 1));
        // A part 2 that does one shuffle too many does so even where one is asked for.
        if part == Part::Two && times <= 1 {
            edits.push(Self::Count(Miscount::OneTooMany, times + 1));
        }
        edits.extend((part == Part::Two).then_some(Self::Division(WrongDivision::Plain)));
        edits.extend([WrongDivision::ByZero, WrongDivision::NotPrime].map(Self::Division));
        if cards == Part::Two.cards() {
            edits.push(Self::Deck(WrongDeck::OfPartOne));
            edits.extend((times > 1).then_some(Self::Count(Miscount::Solved, 0)));
            if times == Part::Two.times() {
                edits.extend([WrongDeck::Count, WrongDeck::Exchanged].map(Self::Deck));
            }
        }
        // Some routes take Fermat's inverse, which must not fail for a reason of its own.
        let m = Arithmetic::exact(cards);
        let has_fermat = m.mul(2, Order::FromTheLowBit.inverse(m, 2)) == 1;
        edits.extend((cards > 1 << 27 && has_fermat).then_some(Self::Overflow));
        edits.extend([WrongFinish::SignDropped, WrongFinish::OffByOne].map(Self::Finish));
        edits
    }

    /// What the same bug does for another question, if it does anything there.
    pub(crate) fn carried(self, from: Question, to: Question) -> Option<Self> {
        let is_the_same = |other: &Self| match (self, *other) {
            (Self::Count(reason, _), Self::Count(other_reason, _)) => reason == other_reason,
            _ => self == *other,
        };
        match self {
            Self::WrongTarget(target) => Some(Self::WrongTarget(
                target - from.target.cast_signed() + to.target.cast_signed(),
            )),
            // Even one shuffle goes through the code for many.
            _ => {
                Self::suspects(to).into_iter().chain(Self::to_the_power(to.times)).find(is_the_same)
            }
        }
    }

    pub(crate) fn is_to_the_lines(&self) -> bool {
        matches!(self, Self::Read(_) | Self::Fold(_))
    }

    /// The edits that change the map of one shuffle.
    fn to_the_lines() -> impl Iterator<Item = Self> {
        use {Misfolding as F, Misreading as R};
        let reading = [
            R::ReversedOrder,
            R::CutDirection,
            R::CutSignLost,
            R::IncrementInverted,
            R::StackOffByOne,
            R::StackIgnored,
            R::FirstLineLost,
            R::LastLineLost,
            R::BlankLine,
        ];
        let folding = [F::IncrementSkipsB, F::CutNotScaled, F::StackUpdatesSwapped];
        reading.map(Self::Read).into_iter().chain(folding.map(Self::Fold))
    }

    /// The edits to how the map is repeated and inverted.
    pub(crate) fn to_the_power(times: u64) -> Vec<Self> {
        use WrongSeries as S;
        if times == 0 {
            return vec![];
        }
        // A count that turns negative ends the loop, after the round for its last digit.
        let low_bits = times % (1 << 32);
        let shifted = if low_bits < 1 << 31 { low_bits } else { times % 2 };
        let counts = [
            (Miscount::Once, 1),
            (Miscount::OneTooFew, times - 1),
            (Miscount::OneTooMany, times.saturating_add(1)),
            (Miscount::Truncated, low_bits),
            (Miscount::Shifted, shifted),
            (Miscount::TopBitLost, times - (1 << times.ilog2())),
            (Miscount::BitsReversed, times.reverse_bits() >> times.leading_zeros()),
        ];
        let series = [
            S::Division,
            S::Sign,
            S::Length,
            S::Undivided,
            S::OffsetScaled,
            S::OffsetUnchanged,
            S::OffsetDropped,
            S::StraightLine,
        ];
        let counts = counts.into_iter().filter(|&(_, count)| count != times);
        counts
            .map(|(reason, count)| Self::Count(reason, count))
            .chain([Self::StaleMultiplier])
            .chain(series.map(Self::Series))
            .chain([WrongInverse::Offset, WrongInverse::Skipped].map(Self::Inverse))
            .collect()
    }

    /// Whether it changes what a step of the loop over the lines does.
    pub(crate) fn is_to_a_step(&self) -> bool {
        self.is_to_the_lines()
            || matches!(self, Self::Overflow | Self::Division(WrongDivision::Plain))
    }

    /// Whether a program with it may print a fraction.
    pub(crate) fn makes_fractions(&self) -> bool {
        matches!(self, Self::Series(WrongSeries::Division) | Self::Division(WrongDivision::Plain))
    }

    /// Whether it replaces a formula for repeating or inverting, and so depends on the route.
    pub(crate) fn is_to_a_formula(&self) -> bool {
        matches!(self, Self::Series(_) | Self::StaleMultiplier | Self::Inverse(_))
    }

    /// Whether the two are never replayed together.
    pub(crate) fn excludes(self, other: Self) -> bool {
        self.leaves_no_room_for(other) || other.leaves_no_room_for(self)
    }

    fn leaves_no_room_for(self, other: Self) -> bool {
        use Edit::{Count, Deck, Division, Finish, Inverse, Series, StaleMultiplier};
        match (self, other) {
            // A wrong division has routes of its own, which only a wrong finish can follow.
            (Division(_), _) => !matches!(other, Finish(_)),
            // In each of these pairs, both replace the same thing.
            (Deck(_), Deck(_))
            | (Count(..) | Deck(WrongDeck::Exchanged), Count(..))
            | (StaleMultiplier | Series(_), Series(_))
            | (Inverse(_), Inverse(_)) => true,
            _ => false,
        }
    }
}
