//! How many shuffles bring things back to where they began.

use num_integer::gcd;

use crate::{Card, Error, Position, Shuffle};

impl Shuffle {
    /// The least number of shuffles, at least 1, that restores the deck. It is exact for every size
    /// and never exceeds it. Needs the `period` feature.
    ///
    /// ```
    /// use slam_solver::{Card, Shuffle};
    ///
    /// let shuffle = Shuffle::parse("deal with increment 3", 10)?;
    /// assert_eq!(shuffle.period(), 4);
    /// assert_eq!(shuffle.period_of(Card(5))?, 1); // 3*5 wraps round to 5
    /// # Ok::<(), slam_solver::Error>(())
    /// ```
    #[must_use]
    pub fn period(self) -> u64 {
        let cards = self.cards();
        // By Euler's theorem, `a` comes back to 1 after `totient` shuffles, if not before.
        let totient = primes(cards).fold(cards, |count, prime| count / prime * (prime - 1));
        let to_cut = least(totient, |times| self.repeat(times).multiplier() == 1 % cards);
        // What is left then is a plain cut, which has to go all the way round the deck. The product
        // cannot overflow: modulo each prime power in `cards`, the period is at most that power.
        to_cut * (cards / gcd(self.repeat(to_cut).offset(), cards))
    }

    /// The least number of shuffles, at least 1, that brings `card` back to where it began. It
    /// divides [`Shuffle::period`]. Needs the `period` feature.
    ///
    /// # Errors
    ///
    /// If the deck has no such card.
    pub fn period_of(self, card: Card) -> Result<u64, Error> {
        self.position_of(card)?;
        let home = Ok(Position(card.0));
        Ok(least(self.period(), |times| self.repeat(times).position_of(card) == home))
    }
}

/// The least count that `works`, where those that work are its multiples, and `known` is one.
fn least(known: u64, works: impl Fn(u64) -> bool) -> u64 {
    let mut count = known;
    for prime in primes(known) {
        while count.is_multiple_of(prime) && works(count / prime) {
            count /= prime;
        }
    }
    count
}

/// The distinct prime factors of `number`.
fn primes(number: u64) -> impl Iterator<Item = u64> {
    let found = machine_factor::factorize(number);
    found.factors.into_iter().take(found.len).filter(|&factor| factor > 1)
}
