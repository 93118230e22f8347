//! The worked solution. The words are here; the numbers come from the engines.
//!
//! Part 1 follows [`one_card`] forward. Part 2 takes the lessons' way, by the [`top_card`] and the
//! step to the next. Those are opposite maps, so each has [`Letters`] of its own.

pub(crate) mod doubling;
mod one_card;
mod series;
mod top_card;

use std::fmt::Display;
use std::num::NonZeroU64;

use slam_deck::Deck;

use crate::Align::{Left, Right};
use crate::blocks::{counted, say};
use crate::{Block, Equation, Error, Line, Part, Question, Shuffle, Table, Technique};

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
        let Self { part, cards, times, target } = self;
        let (answer, forward) = (self.answer(lines)?, Shuffle::new(lines, cards)?);
        let step = |title, blocks| Step { title, blocks };
        let after = format!("After {} of {}", counted(times, "shuffle"), counted(cards, "card"));

        if part == Part::One {
            let question = say!("{after}, where is card {target}?");
            let mut last =
                if times == 1 { vec![] } else { doubling::repeat(forward, times, FORWARD) };
            last.extend(doubling::overflow_warning(forward, times));
            last.extend([
                say!("In factory order, card {target} starts at position {target}. Put that in the map:"),
                applied(forward.repeat(times), target, answer),
                say!("Card {target} ends up at position {answer}."),
            ]);
            return Ok(vec![
                step("Follow one card", one_card::techniques(question)?),
                step("Two maps make one", one_card::one_map(lines, forward)?),
                step("The answer", last),
            ]);
        }

        let question = say!("{after}, which card is at position {target}?");
        let (once, all) = (forward.inverse(), forward.inverse().repeat(times));
        let mut repeating = doubling::repeat(once, times, LESSONS);
        repeating.extend(doubling::overflow_warning(once, times));
        let last = vec![
            say!("Position {target} is {target} steps down from the top, so put it in `A*y + B`:"),
            applied(all, target, answer),
            say!("The card that ends up at position {target} is {answer}."),
        ];
        Ok(vec![
            step("A deck is two numbers", top_card::techniques(question)?),
            step("A whole input is one map", top_card::one_map(lines, forward)?),
            step("Repeat by doubling", repeating),
            step("The usual formula", series::formula(once, times)),
            step("The answer", last),
        ])
    }
}

/// What a map's multiplier and its offset are called. For all the shuffles, they are capitals.
pub(crate) type Letters = [char; 2];

/// Position `y` holds card `a*y + b`.
pub(crate) const LESSONS: Letters = ['a', 'b'];
/// Card `x` goes to position `c*x + d`.
const FORWARD: Letters = ['c', 'd'];

/// The size of the deck in the first step, which is the same for every input.
const SMALL_DECK: u64 = 10;

/// Each technique, and what it does to the small deck: as real cards, and as a map.
fn on_the_small_deck() -> Result<Vec<(Technique, Deck, Shuffle)>, Error> {
    const THREE: NonZeroU64 = NonZeroU64::new(3).unwrap();
    let mut examples = vec![];
    for technique in [Technique::NewStack, Technique::Cut(3), Technique::Increment(THREE)] {
        let (lines, mut deck) = ([Line::new(1, technique)], Deck::new(SMALL_DECK)?);
        deck.shuffle(&lines)?;
        examples.push((technique, deck, Shuffle::new(&lines, SMALL_DECK)?));
    }
    Ok(examples)
}

/// So many of the first lines are shown in a table.
const HEAD: usize = 3;

/// The map after each of the first and last lines. `after` gives it for a count of lines.
fn table_of_lines(
    lines: &[Line],
    [multiplier, offset]: Letters,
    after: impl Fn(usize) -> Result<Shuffle, Error>,
) -> Result<Block, Error> {
    // Any number of lines may come, so only the rows that can be shown are made.
    let mut rows = vec![];
    for (index, line) in lines.iter().enumerate() {
        if index < HEAD + 2 || index + 2 >= lines.len() {
            let so_far = after(index + 1)?;
            let (a, b) = (so_far.multiplier().to_string(), so_far.offset().to_string());
            rows.push([line.number.to_string(), line.technique.to_string(), a, b]);
        }
    }
    let (multiplier, offset) = (&*multiplier.to_string(), &*offset.to_string());
    let columns = [("line", Right), ("technique", Left), (multiplier, Right), (offset, Right)];
    Ok(Block::Table(Table::new(columns, rows).shortened(HEAD)))
}

/// Of the first lines, the one to work in full, with its index. A later increment shows the most.
fn line_to_work(lines: &[Line]) -> Option<(usize, &Line)> {
    lines.iter().enumerate().take(HEAD).max_by_key(|&(index, line)| index > 0 && is_a_deal(line))
}

fn is_a_deal(line: &Line) -> bool {
    matches!(line.technique, Technique::Increment(_))
}

/// The number that turns `x` into 1 on a deck of `cards` cards, if there is one.
fn inverse(x: u64, cards: u64) -> Option<u64> {
    let times_x = Line::new(1, Technique::Increment(NonZeroU64::new(x)?));
    Some(Shuffle::new(&[times_x], cards).ok()?.inverse().multiplier())
}

/// The equation that says that `map` sends `x` to `y`.
pub(crate) fn applied(map: Shuffle, x: u64, y: u64) -> Block {
    equation(format!("{} * {x} + {}", map.multiplier(), map.offset()), map, y)
}

/// The equation that says that `expression` is `value`, on the deck that `map` shuffles.
pub(crate) fn equation(expression: impl Display, map: Shuffle, value: u64) -> Block {
    Block::Equation(Equation::new(&expression.to_string(), map.cards(), value))
}
