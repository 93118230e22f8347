//! The simulator: a deck of real cards, moved as hands would move them.
//!
//! It knows none of the solver's formulas, which makes each a check on the other.
//!
//! ```
//! use slam_deck::{Card, Deck, Position, parse};
//!
//! let mut deck = Deck::new(10)?;
//! deck.shuffle(&parse("cut 3\ndeal into new stack")?)?;
//!
//! assert_eq!(deck.to_string(), "2 1 0 9 8 7 6 5 4 3");
//! assert_eq!(deck.position_of(Card(9))?, Position(3));
//! assert_eq!(deck.card_at(Position(0))?, Card(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deck;
mod error;

pub use deck::Deck;
pub use error::Error;
pub use slam_parser::{Card, Line, ParseError, Position, Technique, parse};
