//! The worked solution. The words are here; the numbers come from the engines.

mod backwards;
pub(crate) mod doubling;
mod maps;

use std::fmt::Display;

use crate::blocks::say;
use crate::{Block, Card, Equation, Error, Line, Part, Position, Question, Shuffle};

/// One step of a worked solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// A heading of a few words.
    pub title: &'static str,
    /// Paragraphs, tables and equations.
    pub blocks: Vec<Block>,
}

/// Works through `part` with the numbers of `lines`, for a programmer who has never met modular
/// arithmetic. Only the last step shows the answer, so the others serve as hints.
///
/// # Errors
///
/// If an increment is a multiple of the size of the part's deck.
pub fn explain(lines: &[Line], part: Part) -> Result<Vec<Step>, Error> {
    Question::from(part).explain(lines)
}

impl Question {
    /// [`explain()`] with these numbers, in as many steps.
    ///
    /// # Errors
    ///
    /// If the shuffle is impossible on the deck, or the deck lacks the target.
    pub fn explain(self, lines: &[Line]) -> Result<Vec<Step>, Error> {
        let once = Shuffle::new(lines, self.cards)?;
        let all = once.repeat(self.times);
        let mut repeating = doubling::repeat(once, self.times);
        repeating.extend(doubling::overflow_warning(self, lines, once)?);

        let mut steps = vec![
            step("Follow one card", maps::one_card(self)?),
            step("Two maps make one", maps::one_map(lines, once)?),
        ];
        match self.part {
            Part::One if self.times == 1 => {
                let warning = doubling::overflow_warning(self, lines, once)?;
                let answer = position_answer(all, Card(self.target))?;
                steps.push(step("The answer", warning.into_iter().chain(answer).collect()));
            }
            Part::One => {
                repeating.extend(position_answer(all, Card(self.target))?);
                steps.push(step("The answer", repeating));
            }
            Part::Two => steps.extend([
                step("Repeat by doubling", repeating),
                step("The question runs backwards", backwards::invert(all)),
                step("The answer", card_answer(all, Position(self.target))?),
            ]),
        }
        Ok(steps)
    }
}

fn position_answer(all: Shuffle, card: Card) -> Result<Vec<Block>, Error> {
    let position = all.position_of(card)?;
    Ok(vec![
        say!("In factory order, card {card} starts at position {card}. Put that in the map:"),
        applied(all, card.0, position.0),
        say!("Card {card} ends up at position {position}."),
    ])
}

fn card_answer(all: Shuffle, position: Position) -> Result<Vec<Block>, Error> {
    let card = all.card_at(position)?;
    Ok(vec![
        say!(
            "Put position {position} in the inverted map, `C*y + D`. To check the result, put it \
             in `A*x + B`, which runs forward again:"
        ),
        applied(all.inverse(), position.0, card.0),
        applied(all, card.0, all.position_of(card)?.0),
        say!(
            "In factory order a card's number is its position, so the card that ends up at \
             position {position} is {card}."
        ),
    ])
}

/// The equation that says that `map` sends `x` to `y`.
pub(crate) fn applied(map: Shuffle, x: u64, y: u64) -> Block {
    equation(format!("{} * {x} + {}", map.multiplier(), map.offset()), map, y)
}

/// The equation that says that `expression` is `value`, on the deck that `map` shuffles.
pub(crate) fn equation(expression: impl Display, map: Shuffle, value: u64) -> Block {
    Block::Equation(Equation::new(&expression.to_string(), map.cards(), value))
}

fn step(title: &'static str, blocks: Vec<Block>) -> Step {
    Step { title, blocks }
}
