//! The deck and the three techniques.

#![expect(
    clippy::cast_possible_truncation,
    reason = "every number that is cast is at most `Deck::MAX_CARDS`, which fits 32 bits"
)]

use std::{fmt, iter, mem, slice};

use itertools::Itertools;
use num_integer::gcd;

use crate::{Card, Error, Line, Position, Technique};

/// Cards in a pile. It displays them from the top, separated by spaces.
#[derive(Clone)]
pub struct Deck {
    pile: Vec<u32>,
    /// Where cards are dealt to. It then swaps with `pile`, so no technique allocates.
    table: Vec<u32>,
}

impl Deck {
    /// The size of the largest deck, which takes 80 MB.
    pub const MAX_CARDS: u64 = 10_000_000;

    /// A deck of `cards` cards in factory order: card 0 on top, at position 0.
    ///
    /// # Errors
    ///
    /// If `cards` is 0 or above [`Deck::MAX_CARDS`].
    pub fn new(cards: u64) -> Result<Self, Error> {
        if !(1..=Self::MAX_CARDS).contains(&cards) {
            return Err(Error::Size { cards });
        }
        Ok(Self { pile: (0..cards as u32).collect(), table: vec![0; cards as usize] })
    }

    /// Performs each technique in turn, in time proportional to lines × cards. A cut or an
    /// increment larger than the deck wraps round.
    ///
    /// # Errors
    ///
    /// If an increment shares a factor with the size of the deck. No card has then been moved.
    pub fn shuffle(&mut self, lines: &[Line]) -> Result<(), Error> {
        lines.iter().try_for_each(|&line| self.check(line))?;
        let cards = self.cards();
        for line in lines {
            match line.technique {
                Technique::NewStack => self.pile.reverse(),
                Technique::Cut(depth) => self.cut(depth.rem_euclid(cards.cast_signed()) as usize),
                Technique::Increment(step) => {
                    self.deal_with_increment(((step.get() - 1) % cards + 1) as usize);
                }
            }
        }
        Ok(())
    }

    /// Where `card` is, found by looking through the deck.
    ///
    /// # Errors
    ///
    /// If the deck has no such card.
    pub fn position_of(&self, card: Card) -> Result<Position, Error> {
        let index = self.iter().position(|other| other == card);
        let last = Card(self.cards() - 1);
        index.map(|index| Position(index as u64)).ok_or(Error::NoSuchCard { card, last })
    }

    /// Which card is at `position`.
    ///
    /// # Errors
    ///
    /// If the deck has no such position.
    pub fn card_at(&self, position: Position) -> Result<Card, Error> {
        let last = Position(self.cards() - 1);
        if position > last {
            return Err(Error::NoSuchPosition { position, last });
        }
        Ok(Card(self.pile[position.0 as usize].into()))
    }

    /// The number of cards.
    #[must_use]
    pub fn cards(&self) -> u64 {
        self.pile.len() as u64
    }

    /// The cards from the top down.
    pub fn iter(&self) -> impl Iterator<Item = Card> {
        self.into_iter()
    }

    fn check(&self, line: Line) -> Result<(), Error> {
        let Technique::Increment(step) = line.technique else { return Ok(()) };
        let (increment, cards) = (step.get(), self.cards());
        match gcd(increment, cards) {
            1 => Ok(()),
            factor => Err(Error::SharedFactor { line: line.number, increment, cards, factor }),
        }
    }

    fn cut(&mut self, depth: usize) {
        let (top, bottom) = self.pile.split_at(depth);
        self.table[..bottom.len()].copy_from_slice(bottom);
        self.table[bottom.len()..].copy_from_slice(top);
        mem::swap(&mut self.pile, &mut self.table);
    }

    /// In its plain form this is `table[i * step % n] = pile[i]` for each card `i`. That goes round
    /// the table exactly `step` times, and within one such lap the place only grows by `step`. So
    /// dealing lap by lap needs no remainders. `step` is from 1 to the size of the deck.
    fn deal_with_increment(&mut self, step: usize) {
        let (table, mut hand) = (self.table.as_mut_slice(), self.pile.as_slice());
        let mut place = 0;
        for _ in 0..step {
            let (lap, rest) = hand.split_at((table.len() - place).div_ceil(step));
            for &card in lap {
                table[place] = card;
                place += step;
            }
            place -= table.len();
            hand = rest;
        }
        mem::swap(&mut self.pile, &mut self.table);
    }
}

/// The cards from the top down, as [`Deck::iter`] gives them.
///
/// ```
/// let mut numbers = vec![];
/// for card in &slam_deck::Deck::new(3)? {
///     numbers.push(card.0);
/// }
/// assert_eq!(numbers, [0, 1, 2]);
/// # Ok::<(), slam_deck::Error>(())
/// ```
impl<'a> IntoIterator for &'a Deck {
    type Item = Card;
    type IntoIter = iter::Map<slice::Iter<'a, u32>, fn(&u32) -> Card>;

    fn into_iter(self) -> Self::IntoIter {
        self.pile.iter().map(|&card| Card(card.into()))
    }
}

// The next three leave out `table`, which holds only leftovers.
impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        self.pile == other.pile
    }
}

impl Eq for Deck {}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Deck").field(&self.pile).finish()
    }
}

/// A width applies to each card, which lines decks up in columns: `{deck:2}`.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().format(" ").fmt(f)
    }
}
