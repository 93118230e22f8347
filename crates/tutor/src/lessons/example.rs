//! Works a hint's example by hand, on a small deck.

use itertools::Itertools;

use super::{Hint, Outcome};
use crate::Align::{Left, Right};
use crate::explain::{applied, doubling};
use crate::model::Arithmetic;
use crate::{Block, Card, Equation, Line, Scene, Shuffle, Table, Technique, Trace, parse};

const CARDS: u64 = 11;
const CARD: Card = Card(6);
const USUAL: &str = "cut 2; deal with increment 3; deal into new stack";

/// Adds to `hint` what the script asks for. The top of `lessons.md` lists the kinds.
pub(super) fn work(kind: &str, rest: &str, hint: &mut Hint) -> Outcome<()> {
    let Hint { blocks, scenes } = hint;
    let numbers: Vec<u64> = rest.split(' ').map_while(|it| it.parse().ok()).collect();
    let lines = if rest.starts_with(char::is_alphabetic) { rest } else { USUAL };
    let lines = parse(&lines.replace("; ", "\n"))?;
    let (once, trace) = (Shuffle::new(&lines, CARDS)?, Trace::new(&lines, CARDS, Some(CARD))?);
    let undo = once.inverse();
    match (kind, &numbers[..]) {
        ("decks", _) => blocks.push(Block::Table(trace.deck_table())),
        ("followed", _) => {
            blocks.push(followed(&trace));
            scenes.push(Scene::followed(&trace, CARD)?);
        }
        ("traced back", _) => {
            blocks.push(traced_back(&trace)?);
            scenes.push(Scene::traced_back(&trace, CARD)?);
        }
        ("even steps", _) => scenes.push(Scene::even_steps(&trace, CARD)?),
        ("twice", _) => {
            blocks.extend(doubling::twice(undo));
            scenes.extend(Scene::two_as_one(once, CARD)?);
        }
        ("rows", &[times]) => blocks.push(Block::Table(doubling::table(undo, times))),
        ("send", &[mut y, ref counts @ ..]) => {
            for map in counts.iter().map(|&count| undo.repeat(count)) {
                let from = y;
                y = map.position_of(Card(from))?.0;
                blocks.push(applied(map, from, y));
            }
        }
        ("sum", _) => {
            let (sum, cards) = rest.split_once(" mod ").ok_or(rest)?;
            let terms = sum.split(" + ").map(|it| it.split(" * ").map(str::parse).try_collect());
            let (terms, cards): (Vec<Vec<i64>>, u64) = (terms.try_collect()?, cards.parse()?);
            let value =
                Arithmetic::exact(cards).sum(&terms.iter().map(Vec::as_slice).collect_vec());
            blocks.push(Block::Equation(Equation::new(sum, cards, value.cast_unsigned())));
        }
        _ => return Err(kind.into()),
    }
    Ok(())
}

/// The sum that moves the card at each line.
fn followed(trace: &Trace) -> Block {
    sums(moves(trace).into_iter().map(|(technique, from, to)| {
        let sum = match technique {
            Technique::NewStack => format!("{CARDS} - 1 - {from}"),
            Technique::Cut(depth) => format!("{from} + {}", -depth),
            Technique::Increment(step) => format!("{from} * {step}"),
        };
        (technique.to_string(), from, Equation::new(&sum, CARDS, to))
    }))
}

/// The sums that take it back again.
fn traced_back(trace: &Trace) -> Outcome<Block> {
    let mut rows = vec![];
    for (technique, from, to) in moves(trace).into_iter().rev() {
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
fn moves(trace: &Trace) -> Vec<(Technique, u64, u64)> {
    let positions = trace.rows().iter().map(|row| row.position.0);
    let positions = [CARD.0].into_iter().chain(positions).tuple_windows();
    trace
        .rows()
        .iter()
        .zip(positions)
        .map(|(row, (from, to))| (row.line.technique, from, to))
        .collect()
}

fn sums(rows: impl IntoIterator<Item = (String, u64, Equation)>) -> Block {
    let rows = rows.into_iter().map(|(step, from, sum)| [step, from.to_string(), sum.to_string()]);
    Block::Table(Table::new([("step", Left), ("from position", Right), ("to", Right)], rows))
}
