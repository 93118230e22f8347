//! One shuffle, line by line.

use std::{fmt, iter};

use slam_deck::Deck;

use crate::Align::{Left, Right};
use crate::limit::check_length;
use crate::{Card, Error, Line, Part, Position, Shuffle, Table, braid, terminal};

/// The largest deck that is shown whole, as text or as a picture.
const MAX_SHOWN: u64 = 32;

/// The state of a deck after each line of a shuffle. It displays as a table.
///
/// ```
/// use slam_tutor::{Card, Trace};
///
/// let lines = slam_parser::parse("cut 1\ndeal with increment 2")?;
/// assert_eq!(Trace::new(&lines, 5, Some(Card(4)))?.to_string(), "\
/// line  technique              a  b  card 4 is at
///    1  cut 1                  1  4             3
///    2  deal with increment 2  2  3             1
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    cards: u64,
    followed: Card,
    whole_deck: bool,
    rows: Vec<Row>,
    /// The simulator's deck at the start and after each line. Empty if it is too large to show.
    decks: Vec<Deck>,
}

/// How things stand after one line of a [`Trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) line: Line,
    /// The shuffle up to and with that line.
    pub(crate) shuffle: Shuffle,
    pub(crate) position: Position,
}

impl Trace {
    /// Traces `lines` on a deck of `cards` cards.
    ///
    /// The table follows `card`. With `None` it shows the whole deck if that has at most 32 cards,
    /// and otherwise follows part 1's card, or card 0 if the deck lacks that one.
    ///
    /// # Errors
    ///
    /// If there are over 10,000 lines, the shuffle is impossible on the deck, or the deck lacks
    /// `card`.
    pub fn new(lines: &[Line], cards: u64, card: Option<Card>) -> Result<Self, Error> {
        check_length(lines)?;
        let usual = Some(Part::One.target()).filter(|&usual| usual < cards);
        let followed = card.unwrap_or(Card(usual.unwrap_or(0)));

        let mut shuffle = Shuffle::new(&[], cards)?;
        shuffle.position_of(followed)?;
        let mut rows = vec![];
        for &line in lines {
            shuffle = shuffle.then(Shuffle::new(&[line], cards)?)?;
            rows.push(Row { line, shuffle, position: shuffle.position_of(followed)? });
        }

        let decks = if cards <= MAX_SHOWN { simulate(lines, cards)? } else { vec![] };
        let whole_deck = card.is_none() && !decks.is_empty();
        Ok(Self { cards, followed, whole_deck, rows, decks })
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The shuffle as a braid, in SVG: a row for each technique and a strand for each card, with
    /// the followed card's standing out.
    ///
    /// # Errors
    ///
    /// If there are over 32 cards or over 40 lines.
    pub fn to_svg(&self) -> Result<String, Error> {
        self.check_drawable()?;
        let labels: Vec<_> = self.rows.iter().map(|row| row.line.technique.to_string()).collect();
        Ok(braid::draw(&labels, &self.decks, self.followed))
    }

    pub(crate) fn check_drawable(&self) -> Result<(), Error> {
        if self.decks.is_empty() || self.rows.len() > braid::MAX_ROWS {
            return Err(Error::TooBigToDraw {
                cards: self.cards,
                techniques: self.rows.len(),
                most_cards: MAX_SHOWN,
                most_techniques: braid::MAX_ROWS,
            });
        }
        Ok(())
    }

    pub(crate) fn cards(&self) -> u64 {
        self.cards
    }

    pub(crate) fn deck_table(&self) -> Table {
        let width = (self.cards - 1).to_string().len();
        let start = (String::new(), "(factory order)".to_owned());
        let labels = self
            .rows
            .iter()
            .map(|Row { line, .. }| (line.number.to_string(), line.technique.to_string()));
        let rows = iter::once(start).chain(labels).zip(&self.decks);
        let rows =
            rows.map(|((number, technique), deck)| [number, technique, format!("{deck:width$}")]);
        Table::new([("line", Right), ("technique", Left), ("deck", Left)], rows)
    }

    fn card_table(&self) -> Table {
        let rows = self.rows.iter().map(|Row { line, shuffle, position, .. }| {
            let [a, b, position] =
                [shuffle.multiplier(), shuffle.offset(), position.0].map(|x| x.to_string());
            [line.number.to_string(), line.technique.to_string(), a, b, position]
        });
        let last = format!("card {} is at", self.followed);
        Table::new(
            [("line", Right), ("technique", Left), ("a", Right), ("b", Right), (&last, Right)],
            rows,
        )
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = if self.whole_deck { self.deck_table() } else { self.card_table() };
        f.write_str(&terminal::table("", &table))
    }
}

fn simulate(lines: &[Line], cards: u64) -> Result<Vec<Deck>, Error> {
    let mut deck = Deck::new(cards)?;
    let mut decks = vec![deck.clone()];
    for line in lines.chunks(1) {
        deck.shuffle(line)?;
        decks.push(deck.clone());
    }
    Ok(decks)
}
