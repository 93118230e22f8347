//! Learners' programs, right and wrong, print in many styles, and `compare` reads that.

mod blameless;
mod placing;
mod reports;

use itertools::Itertools;
use num_bigint::BigInt;
use proptest::test_runner::{Config, RngSeed};
use slam_learner::{Invert, Lines, Power, Printed, Program, Stage};
use slam_tutor::Comparison;

/// The ways in which the manual lets a row be written.
const STYLES: usize = 7;

/// One row of a log. `echo` is its technique, and `count` its place among the rows.
fn row(style: usize, count: usize, echo: &str, values: &[BigInt]) -> String {
    let spaced = values.iter().join(" ");
    match (style, values) {
        (0, _) => format!("{spaced}\n"),
        (1, _) => format!("{echo} {spaced}\n"),
        (2, _) => format!("{echo}\nx = [{}]\r", values.iter().join(",\t")),
        (3, _) => format!("{}n\t{echo}\r\n", values.iter().join("n\t")),
        (4, _) => {
            format!("\u{1b}[32m{echo}\u{1b}[0m -> \u{1b}[1;34m{spaced}\u{1b}[0m [0.{count} ms]\n")
        }
        (5, [a, b]) => format!("step {count}: b={b}.0, a={a}.0\n"),
        (5, [x]) => format!("2019-12-22 10:00:00 DEBUG step {count}: {x}\n"),
        (6, [a, b]) => format!("f(x) = {a}x + {b}\n"),
        _ => format!("({})\n", values.iter().join(", ")),
    }
}

/// All that was `printed` but the result.
fn log(style: usize, input: &str, printed: &Printed) -> String {
    let techniques = input.lines().collect_vec();
    let rows = printed.iter().enumerate().map(|(count, (stage, values))| match stage {
        Stage::Line(number) => row(style, count, techniques[number - 1], values),
        Stage::Answer => String::new(),
        _ => row(style, count, "", values),
    });
    format!("Day 22: 100 techniques\n{}\ntook 1534 us\n", rows.format(""))
}

/// The log of `program`, and then its result with a label.
fn whole_log(style: usize, input: &str, program: Program) -> String {
    let printed = program.run(input);
    let result = &printed.last().unwrap().1[0];
    format!("{}Part {}: {result}\n", log(style, input, &printed), program.part)
}

/// A right program for each way of holding a row.
fn programs() -> [Program<'static>; 7] {
    let forward = Lines::Forward(Invert::After);
    let one = [Lines::Position, forward, Lines::Offset].map(|lines| (1, lines));
    let two = [Lines::Position, forward, Lines::Offset, Lines::Backward].map(|lines| (2, lines));
    let all = one.into_iter().chain(two).map(|(part, it)| Program::new(part, it, Power::Series));
    all.collect_array().unwrap()
}

/// What a program that prints its increment and offset would print of its deck instead.
fn as_top_cards(printed: &Printed, cards: i64) -> Printed {
    let deck = |map: &[BigInt]| (0..8).map(|y| (&map[0] * y + &map[1]) % cards).collect();
    let rows = printed.iter().filter(|(stage, _)| matches!(stage, Stage::Line(_)));
    rows.map(|(stage, map)| (*stage, deck(map))).collect()
}

fn names(comparison: &Comparison) -> Vec<&str> {
    comparison.mistakes.iter().flatten().map(|mistake| mistake.name.as_str()).collect()
}

/// The report, on one line.
fn said(comparison: &Comparison) -> String {
    comparison.to_string().split_whitespace().join(" ")
}

/// The same `cases` in every run. A smaller seed is no simpler, so a failure is not shrunk.
fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(22);
    Config { cases, rng_seed, max_shrink_iters: 0, failure_persistence: None, ..Config::default() }
}
