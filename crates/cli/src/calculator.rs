//! The commands that print what the solver computes.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};

use slam_solver::{Card, Line, Part, Position, Shuffle};

use crate::failure::Failure;
use crate::input::Input;

/// The most cards that `deck` prints to a terminal without being given a count.
const MAX_ON_TERMINAL: u64 = 100_000;

pub(crate) fn solve(
    part: Option<Part>,
    input: &Input,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if let Some(part) = part {
        let shuffle = input.shuffle(part.cards())?.repeat(part.times());
        writeln!(out, "{}", part.ask(shuffle)?)?;
    } else {
        let answers = input.with_text(|text| Ok(slam_solver::solve(text)?))?;
        writeln!(out, "Part 1: {}\nPart 2: {}", answers.part1, answers.part2)?;
    }
    Ok(())
}

pub(crate) fn deck(
    shuffle: Shuffle,
    from: Position,
    count: Option<u64>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let window = shuffle.window(from, count)?;
    if count.is_none() && shuffle.cards() - from.0 > MAX_ON_TERMINAL && io::stdout().is_terminal() {
        return Err(Failure::Flood { most: MAX_ON_TERMINAL });
    }
    // Turning numbers into digits is nearly all of the work, and itoa is faster than `write!`.
    let mut digits = itoa::Buffer::new();
    for (index, card) in window.enumerate() {
        if index > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(digits.format(card.0).as_bytes())?;
    }
    Ok(writeln!(out)?)
}

pub(crate) fn reduce(shuffle: Shuffle, undo: bool, out: &mut impl Write) -> Result<(), Failure> {
    print(if undo { shuffle.inverse() } else { shuffle }.reduce(), out)
}

pub(crate) fn period(
    shuffle: Shuffle,
    card: Option<Card>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let period = match card {
        Some(card) => shuffle.period_of(card)?,
        None => shuffle.period(),
    };
    Ok(writeln!(out, "{period}")?)
}

pub(crate) fn generate(
    cards: u64,
    seed: Option<u64>,
    lines: usize,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    print(slam_solver::generate(cards, seed)?.take(lines), out)
}

fn print(lines: impl IntoIterator<Item = Line>, out: &mut impl Write) -> Result<(), Failure> {
    Ok(lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.technique))?)
}
