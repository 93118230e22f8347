//! A shuffle of a deck of any size, with every argument checked.

use std::fmt;

use num_integer::gcd;
use num_modular::{ModularInteger, PreMulInv2by1};

use crate::affine::Affine;
use crate::{Card, Error, Line, ParseError, Position, Technique};

/// What a list of techniques does to a deck: the card at position `x` moves to
/// `multiplier*x + offset (mod cards)`.
///
/// It is exact for every size from 1 to 2^64 − 1, prime or not. Questions about cards assume that
/// the deck started in factory order. Shuffles are equal if they do the same to the same deck.
#[derive(Clone, Copy)]
pub struct Shuffle {
    /// `a` shares no factor with the size. Montgomery form would not take even sizes.
    map: Affine<PreMulInv2by1<u64>>,
}

impl Shuffle {
    /// The shuffle that `lines` describe, on a deck of `cards` cards. A cut or an increment larger
    /// than the deck wraps round.
    ///
    /// # Errors
    ///
    /// If `cards` is 0, or an increment shares a factor with it.
    pub fn new(lines: &[Line], cards: u64) -> Result<Self, Error> {
        Self::fold(lines.iter().copied().map(Ok), cards)
    }

    /// [`Shuffle::new`] straight from text, in constant memory.
    ///
    /// # Errors
    ///
    /// As for [`Shuffle::new`], and if the text is not a shuffle.
    pub fn parse(text: &str, cards: u64) -> Result<Self, Error> {
        Self::fold(slam_parser::lines(text), cards)
    }

    /// This shuffle and then `next`.
    ///
    /// # Errors
    ///
    /// If they are for decks of different sizes.
    pub fn then(self, next: Self) -> Result<Self, Error> {
        if self.cards() != next.cards() {
            return Err(Error::DifferentDecks { first: self.cards(), second: next.cards() });
        }
        Ok(Self { map: self.map.then(next.map) })
    }

    /// This shuffle `times` times over, in time proportional to the number of digits of `times`.
    #[must_use]
    pub fn repeat(self, times: u64) -> Self {
        Self { map: self.map.repeat(times) }
    }

    /// The shuffle that undoes this one.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "no shuffle without an inverse can be built")]
    pub fn inverse(self) -> Self {
        Self { map: self.map.inverse().expect("`a` shares no factor with the size") }
    }

    /// Where `card` ends up: the question of part 1.
    ///
    /// # Errors
    ///
    /// If the deck has no such card.
    pub fn position_of(self, card: Card) -> Result<Position, Error> {
        let last = Card(self.cards() - 1);
        if card > last {
            return Err(Error::NoSuchCard { card, last });
        }
        Ok(Position(self.map.apply(card.0)))
    }

    /// Which card ends up at `position`: the question of part 2.
    ///
    /// # Errors
    ///
    /// If the deck has no such position.
    pub fn card_at(self, position: Position) -> Result<Card, Error> {
        let last = Position(self.cards() - 1);
        if position > last {
            return Err(Error::NoSuchPosition { position, last });
        }
        Ok(Card(self.inverse().map.apply(position.0)))
    }

    /// The cards that end up at position `from` and below: `count` of them, or all with `None`.
    /// Each costs one addition.
    ///
    /// ```
    /// use slam_solver::{Card, Position, Shuffle};
    ///
    /// let shuffle = Shuffle::parse("deal with increment 3", 10)?;
    /// assert!(shuffle.window(Position(1), Some(3))?.eq([Card(7), Card(4), Card(1)]));
    /// assert!(shuffle.window(Position(8), None)?.eq([Card(6), Card(3)]));
    /// # Ok::<(), slam_solver::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the window does not lie within the deck.
    pub fn window(
        self,
        from: Position,
        count: Option<u64>,
    ) -> Result<impl Iterator<Item = Card> + Clone, Error> {
        let mut next = self.map.a.convert(self.card_at(from)?.0);
        let most = self.cards() - from.0;
        let count = count.unwrap_or(most);
        if count > most {
            return Err(Error::WindowTooLong { from, count, most });
        }
        // The card at `y` is `a*y + b` of the inverse, so neighbours differ by its `a`.
        let step = self.inverse().map.a;
        Ok((0..count).map(move |_| {
            let card = Card(next.residue());
            next += step;
            card
        }))
    }

    /// The size of the deck: `n` in `a*x + b (mod n)`.
    #[must_use]
    pub fn cards(self) -> u64 {
        self.map.a.modulus()
    }

    /// `a` in `a*x + b (mod n)`, from 0 to `n - 1`.
    #[must_use]
    pub fn multiplier(self) -> u64 {
        self.map.a.residue()
    }

    /// `b` in `a*x + b (mod n)`, from 0 to `n - 1`.
    #[must_use]
    pub fn offset(self) -> u64 {
        self.map.b.residue()
    }

    fn fold(
        lines: impl Iterator<Item = Result<Line, ParseError>> + Clone,
        cards: u64,
    ) -> Result<Self, Error> {
        if cards == 0 {
            return Err(Error::NoCards);
        }
        let mut map = Affine::identity(cards);
        for line in lines.clone() {
            map = map.then_technique(line?.technique);
        }
        if gcd(map.a.residue(), cards) != 1 {
            check_increments(lines.flatten(), cards)?;
        }
        Ok(Self { map })
    }
}

/// Refuses the first increment that shares a factor with `cards`.
///
/// A shuffle's `a` is the product of its increments, give or take a sign, so it shares a factor
/// with `cards` just when one of them does. Callers test `a`, and come here only to name the line.
#[cold]
pub(crate) fn check_increments(lines: impl Iterator<Item = Line>, cards: u64) -> Result<(), Error> {
    for line in lines {
        if let Technique::Increment(step) = line.technique {
            let (increment, factor) = (step.get(), gcd(step.get(), cards));
            if factor != 1 {
                return Err(Error::SharedFactor { line: line.number, increment, cards, factor });
            }
        }
    }
    Ok(())
}

impl PartialEq for Shuffle {
    fn eq(&self, other: &Self) -> bool {
        let numbers = |shuffle: &Self| (shuffle.multiplier(), shuffle.offset(), shuffle.cards());
        numbers(self) == numbers(other)
    }
}

impl Eq for Shuffle {}

/// The map that says where the card at position `x` goes.
///
/// ```
/// let shuffle = slam_solver::Shuffle::parse("cut 3\ndeal with increment 2", 11)?;
/// assert_eq!(shuffle.to_string(), "2*x + 5 (mod 11)");
/// # Ok::<(), slam_solver::Error>(())
/// ```
impl fmt::Display for Shuffle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}*x + {} (mod {})", self.multiplier(), self.offset(), self.cards()))
    }
}

impl fmt::Debug for Shuffle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shuffle({}*x + {} mod {})", self.multiplier(), self.offset(), self.cards())
    }
}
