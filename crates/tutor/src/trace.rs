//! One shuffle, line by line.

use std::{fmt, iter};

use slam_deck::Deck;
use slam_solver::{Position, Shuffle};

use crate::layout::Align::{Left, Right};
use crate::layout::table;
use crate::limit::check_length;
use crate::{Card, Error, Line, Part, braid};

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
    lines: Vec<Line>,
    /// After each line, the shuffle so far and where it puts the followed card.
    maps: Vec<(Shuffle, Position)>,
    /// The simulator's deck at the start and after each line. Empty if it is too large to show.
    decks: Vec<Deck>,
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
        let mut maps = vec![];
        for line in lines.chunks(1) {
            shuffle = shuffle.then(Shuffle::new(line, cards)?)?;
            maps.push((shuffle, shuffle.position_of(followed)?));
        }

        let decks = if cards <= MAX_SHOWN { simulate(lines, cards)? } else { vec![] };
        let whole_deck = card.is_none() && !decks.is_empty();
        Ok(Self { cards, followed, whole_deck, lines: lines.to_vec(), maps, decks })
    }

    /// The shuffle as a braid, in SVG: a row for each technique and a strand for each card, with
    /// the followed card's standing out.
    ///
    /// # Errors
    ///
    /// If there are over 32 cards or over 40 lines.
    pub fn to_svg(&self) -> Result<String, Error> {
        if self.decks.is_empty() || self.lines.len() > braid::MAX_ROWS {
            return Err(Error::TooBigToDraw {
                cards: self.cards,
                techniques: self.lines.len(),
                most_cards: MAX_SHOWN,
                most_techniques: braid::MAX_ROWS,
            });
        }
        Ok(braid::draw(&self.lines, &self.decks, self.followed))
    }

    fn deck_table(&self) -> String {
        let width = (self.cards - 1).to_string().len();
        let start = (String::new(), "(factory order)".to_owned());
        let labels =
            self.lines.iter().map(|line| (line.number.to_string(), line.technique.to_string()));
        let rows = iter::once(start).chain(labels).zip(&self.decks);
        let rows =
            rows.map(|((number, technique), deck)| [number, technique, format!("{deck:width$}")]);
        table("", [("line", Right), ("technique", Left), ("deck", Left)], rows)
    }

    fn card_table(&self) -> String {
        let rows = self.lines.iter().zip(&self.maps).map(|(line, &(shuffle, position))| {
            let [number, technique, a, b] = map_row(line, shuffle);
            [number, technique, a, b, position.to_string()]
        });
        let last = format!("card {} is at", self.followed);
        table(
            "",
            [("line", Right), ("technique", Left), ("a", Right), ("b", Right), (&last, Right)],
            rows,
        )
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if self.whole_deck { self.deck_table() } else { self.card_table() })
    }
}

/// A line's number and technique, and the `a` and `b` of the shuffle so far.
pub(crate) fn map_row(line: &Line, shuffle: Shuffle) -> [String; 4] {
    let (a, b) = (shuffle.multiplier(), shuffle.offset());
    [line.number.to_string(), line.technique.to_string(), a.to_string(), b.to_string()]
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
