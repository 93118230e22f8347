//! Works a hint's example by hand, on a small deck.

use itertools::Itertools;

use super::{Hint, ScriptResult};
use crate::Align::{Left, Right};
use crate::blocks::say;
use crate::explain::{applied, doubling};
use crate::model::Arithmetic;
use crate::{
    Block, Card, Equation, Line, Position, Scene, Shuffle, Table, Technique, Trace, parse,
};

const CARDS: u64 = 11;
const CARD: Card = Card(6);
const USUAL: &str = "cut 2; deal with increment 3; deal into new stack";

/// Adds to `hint` what the script asks for. The top of `lessons.md` lists the kinds.
pub(super) fn work(kind: &str, rest: &str, hint: &mut Hint) -> ScriptResult<()> {
    let Hint { blocks, scenes, .. } = hint;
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
        ("equal steps", _) => scenes.push(Scene::equal_steps(&trace, CARD)?),
        ("twice", _) => blocks.extend(doubling::twice(undo)),
        ("two as one", &[y]) => {
            scenes.extend(Scene::two_as_one(once, once.repeat(2).card_at(Position(y))?)?);
        }
        ("rows", &[times]) => blocks.push(doubled(undo, times)),
        ("halves", &[times]) => blocks.push(halves(times)),
        ("multiples", &[factor]) => blocks.push(multiples(factor)),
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
    for scene in scenes.iter_mut().filter(|scene| scene.caption.is_empty()) {
        scene.caption.push(say!("Card {} is marked, so that you can follow it.", scene.card));
    }
    Ok(())
}

/// The map of `once` for 1, 2, 4, ... shuffles, up to `times`.
fn doubled(once: Shuffle, times: u64) -> Block {
    let rows = doubling::counts(times).map(|count| {
        let map = once.repeat(count);
        [count, map.multiplier(), map.offset()].map(|number| number.to_string())
    });
    Block::Table(Table::new([("shuffles", Right), ("a", Right), ("b", Right)], rows))
}

/// What is left of `times` after each halving, and the power of two that an odd rest calls for.
fn halves(times: u64) -> Block {
    let rows = doubling::counts(times).map(|count| {
        let left = times / count;
        let needed = if left % 2 == 1 { "yes" } else { "no" };
        [left.to_string(), count.to_string(), needed.to_owned()]
    });
    Block::Table(Table::new([("count", Right), ("map for", Right), ("needed", Left)], rows))
}

/// The numbers from 1 on, and under them their multiples.
fn multiples(factor: u64) -> Block {
    let row = |factor: u64| {
        let numbers = (1..CARDS).map(|x| format!("{:2}", x * factor % CARDS)).join(" ");
        [factor.to_string(), numbers]
    };
    Block::Table(Table::new([("times", Right), ("gives", Left)], [row(1), row(factor)]))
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
fn traced_back(trace: &Trace) -> ScriptResult<Block> {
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
