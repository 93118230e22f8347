//! The small shuffle that the hints work by hand.

use itertools::Itertools;

use super::Input;
use crate::Align::{Left, Right};
use crate::{Block, Card, Equation, Error, Line, Shuffle, Table, Technique, Trace, parse};

pub(super) const CARDS: u64 = 11;
pub(super) const CARD: Card = Card(6);
pub(super) const LINES: &str = "cut 2; deal with increment 3; deal into new stack";

pub(super) struct Example {
    pub(super) lines: Vec<Line>,
    pub(super) once: Shuffle,
    pub(super) trace: Trace,
}

impl Example {
    /// `lines` has `; ` between its techniques.
    pub(super) fn new(lines: &str) -> Result<Self, Error> {
        let lines = parse(&Input::Short(lines).text())?;
        let (once, trace) = (Shuffle::new(&lines, CARDS)?, Trace::new(&lines, CARDS, Some(CARD))?);
        Ok(Self { lines, once, trace })
    }

    /// The deck after each line.
    pub(super) fn decks(&self) -> Block {
        Block::Table(self.trace.deck_table())
    }

    /// Where the card is at the end.
    pub(super) fn end(&self) -> u64 {
        self.trace.rows().last().map_or(CARD.0, |row| row.position.0)
    }

    /// The sum that moves the card at each line.
    pub(super) fn followed(&self) -> Block {
        sums(self.moves().into_iter().map(|(technique, from, to)| {
            let sum = match technique {
                Technique::NewStack => format!("{CARDS} - 1 - {from}"),
                Technique::Cut(depth) => format!("{from} + {}", -depth),
                Technique::Increment(step) => format!("{from} * {step}"),
            };
            (technique.to_string(), from, Equation::new(&sum, CARDS, to))
        }))
    }

    /// The sums that take it back again.
    pub(super) fn traced_back(&self) -> Result<Block, Error> {
        let mut rows = vec![];
        for (technique, from, to) in self.moves().into_iter().rev() {
            let undo = Shuffle::new(&[Line::new(1, technique)], CARDS)?.inverse();
            let sum = match technique {
                Technique::NewStack => format!("{CARDS} - 1 - {to}"),
                Technique::Cut(depth) => format!("{to} + {depth}"),
                Technique::Increment(_) => format!("{to} * {}", undo.multiplier()),
            };
            rows.push((format!("undo {technique}"), to, Equation::new(&sum, CARDS, from)));
        }
        Ok(sums(rows))
    }

    /// Each technique, with the card's position before and after it.
    fn moves(&self) -> Vec<(Technique, u64, u64)> {
        let positions = self.trace.rows().iter().map(|row| row.position.0);
        let positions = [CARD.0].into_iter().chain(positions).tuple_windows();
        self.lines.iter().zip(positions).map(|(it, (from, to))| (it.technique, from, to)).collect()
    }
}

fn sums(rows: impl IntoIterator<Item = (String, u64, Equation)>) -> Block {
    let rows = rows.into_iter().map(|(step, from, sum)| [step, from.to_string(), sum.to_string()]);
    Block::Table(Table::new([("step", Left), ("from position", Right), ("to", Right)], rows))
}
