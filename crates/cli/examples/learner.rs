//! [`slam_learner`] as a command, for the tests of `test` and of the page. It prints both parts, and
//! the arguments say how it goes about one of them.
//!
//! ```text
//! learner PART METHOD BUG,BUG... [CARDS TIMES TARGET] < INPUT
//! learner PART hoard MEBIBYTES
//! ```

use std::time::Duration;
use std::{env, hint, io, thread};

use slam_learner::{Invert, Lines, Power, Program, Width};

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (lines, power) = match arguments[1].as_str() {
        "hoard" => return hoard(arguments[2].parse().unwrap()),
        "deck" => (Lines::Deck, Power::LowBit),
        "position" => (Lines::Position, Power::LowBit),
        "formula" => (Lines::Forward(Invert::After), Power::Series),
        "go-on" => (Lines::Forward(Invert::Never), Power::LowBit),
        "loop" => (Lines::TwoCards, Power::Loop),
        "low-bit" => (Lines::TwoCards, Power::LowBit),
        "high-bit" => (Lines::TwoCards, Power::HighBit),
        "series" => (Lines::TwoCards, Power::Series),
        method => panic!("no method {method}"),
    };
    let bugs: &[&str] = &arguments[2].split(',').collect::<Vec<_>>();
    let mut tested = Program { bugs, ..Program::new(arguments[0].parse().unwrap(), lines, power) };
    tested.fermat = bugs.contains(&"fermat");
    tested.keeps_sign = bugs.contains(&"left-negative");
    if bugs.contains(&"overflow") {
        tested.widths = [Width::Long; 2];
    }
    for (number, argument) in tested.numbers.iter_mut().zip(&arguments[3..]) {
        *number = argument.parse().unwrap();
    }

    let input = io::read_to_string(io::stdin()).unwrap();
    let [one, two] = [1, 2].map(|part| {
        // The other part is right, and keeps the puzzle's numbers.
        let right = Program::new(part, Lines::Offset, Power::LowBit);
        if part == tested.part { tested } else { right }.answer(&input)
    });
    println!("Part 1: {one}\nPart 2: {two}\nDone in 3 ms");
}

/// Fills this much memory, and holds it for a while.
fn hoard(mebibytes: usize) {
    let cards = hint::black_box(vec![1_u8; mebibytes << 20]);
    thread::sleep(Duration::from_secs(30));
    drop(cards);
}
