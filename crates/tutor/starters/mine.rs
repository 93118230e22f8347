// Advent of Code 2019, day 22. Save this as mine.rs, and fill in the two functions.
//
// Build it after every change:
//   rustc --edition 2021 mine.rs
// Test it on a lesson:
//   slam-shuffle test --lesson techniques -- ./mine "{input}" "{cards}" "{times}" "{target}"
// Run it on one case, with the file of its input and then its three numbers:
//   ./mine case.txt 10007 1 2019
// Run it on your own input, with the puzzle's numbers:
//   ./mine input.txt

// The two functions are not written yet.
#![allow(unused_variables)]

use std::{env, fs};

/// At which position is the card `target`, after one shuffle of `cards` cards?
fn part1(lines: &[&str], cards: i64, target: i64) -> i64 {
    0
}

/// Which card is at the position `target`, after `times` shuffles of `cards` cards?
fn part2(lines: &[&str], cards: i64, times: i64, target: i64) -> i64 {
    0
}

fn main() {
    let file = env::args().nth(1).expect("usage: ./mine INPUT-FILE [CARDS TIMES TARGET]");
    let text = fs::read_to_string(file).expect("the input file should be there, in UTF-8");
    let rows = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
    let lines: Vec<&str> = rows.map(str::trim).filter(|line| !line.is_empty()).collect();
    let number = |index: usize, usual: i64| match env::args().nth(index) {
        Some(word) => word.parse().expect("CARDS, TIMES and TARGET should be whole numbers"),
        None => usual,
    };

    // Part 1 asks about 2019 and part 2 about 2020. A case with one part's target skips the other.
    let target = number(4, 2019);
    if target != 2020 {
        println!("Part 1: {}", part1(&lines, number(2, 10_007), target));
    }
    let target = number(4, 2020);
    if target != 2019 {
        let (cards, times) = (number(2, 119_315_717_514_047), number(3, 101_741_582_076_661));
        println!("Part 2: {}", part2(&lines, cards, times, target));
    }
}
