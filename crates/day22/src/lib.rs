//! Registers day 22 with aoc-runner, for `cargo aoc -d 22` and `cargo aoc bench`.
//!
//! | part | default | named variant |
//! |---|---|---|
//! | 1 | the solver | `Deck`: the simulator |
//! | 2 | the solver | `ClosedForm`: the formula of most write-ups |
//!
//! To call those from a program, use [`slam_solver`] and [`slam_deck`]. This crate exports only
//! what cargo-aoc's generated code needs, and that code does this:
//!
//! ```
//! use aoc_runner::ArcStr;
//! use slam_day22::*;
//!
//! let runner = Factory::day22_part1(ArcStr::from("cut 19"))?;
//! assert_eq!(runner.try_run()?.to_string(), "2000");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(unreachable_pub, reason = "days that users add are usually written with `pub fn`")]

use std::sync::Once;

use aoc_runner_derive::{aoc, aoc_generator, aoc_lib};
use slam_deck::{Card, Deck, Position};
use slam_parser::{Line, ParseError};
use slam_solver::Part;

// Parsing only, so that `cargo aoc bench` charges all of the solving to the solutions.
#[aoc_generator(day22)]
fn generator(input: &str) -> Result<Vec<Line>, ParseError> {
    // cargo-aoc calls this again and again with one input. A bench's first call is never timed.
    static FIRST_CALL: Once = Once::new();
    FIRST_CALL.call_once(|| warn_of_the_sample(input));
    slam_parser::parse(input)
}

/// cargo-aoc never downloads over the sample, so its answers could pass for the user's own.
fn warn_of_the_sample(input: &str) {
    if is_the_sample(input) {
        eprintln!(
            "Note: this input is the bundled sample, so these answers are not yours.\n\
             Save your own as input/2019/mine.txt, and add: -i input/2019/mine.txt\n"
        );
    }
}

/// Users put their own input in the sample's place, so this has a copy. It is compared as text,
/// since the first `generator:` time that `cargo aoc` prints includes this.
fn is_the_sample(input: &str) -> bool {
    input.trim_end().lines().eq(include_str!("sample.txt").lines())
}

#[aoc(day22, part1)]
fn part1(lines: &[Line]) -> Result<u64, slam_solver::Error> {
    Part::One.answer(lines)
}

#[aoc(day22, part1, Deck)]
fn part1_deck(lines: &[Line]) -> Result<Position, slam_deck::Error> {
    let mut deck = Deck::new(Part::One.cards())?;
    deck.shuffle(lines)?;
    deck.position_of(Card(Part::One.target()))
}

#[aoc(day22, part2)]
fn part2(lines: &[Line]) -> Result<u64, slam_solver::Error> {
    Part::Two.answer(lines)
}

#[aoc(day22, part2, ClosedForm)]
fn part2_closed_form(lines: &[Line]) -> Result<u64, slam_solver::Error> {
    slam_solver::part2_closed_form(lines)
}

aoc_lib! { year = 2019 }

#[cfg(test)]
mod tests {
    #[test]
    fn the_sample_is_known_with_either_line_end_and_no_other_input_is() {
        let lines = slam_solver::sample().into_iter().map(|line| line.technique.to_string());
        let sample = lines.collect::<Vec<_>>().join("\n");
        assert!(super::is_the_sample(&sample));
        assert!(super::is_the_sample(&(sample.replace('\n', "\r\n") + "\r")));
        assert!(!super::is_the_sample(&(sample + "\ncut 1")));
    }
}
