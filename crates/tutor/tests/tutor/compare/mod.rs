//! Learners' programs, right and wrong, print in many styles, and `compare` reads that.

mod blameless;
mod placing;
mod reports;

use std::fmt::Write;

use itertools::Itertools;
use num_bigint::BigInt;
use slam_learner::{Printed, SMALL, Stage};
use slam_tutor::{Comparison, Line};

use crate::rule;

const STYLES: usize = 10;

/// One row of a log. `echo` is the technique, if the row is for a line.
fn row(style: usize, count: usize, stage: Stage, echo: &str, values: &[BigInt]) -> String {
    let (a, b) = (&values[0], values.last().unwrap());
    let spaced = values.iter().join(" ");
    let label = format!("{stage:?}").to_lowercase();
    match (style, values.len()) {
        (0, _) => format!("{spaced}\n"),
        (1, _) => format!("{echo} {spaced}\n"),
        (2, 1) => format!("{label}: {a}\n"),
        (2, _) => format!("{label}: a={a}, b={b}\n"),
        (3, _) => format!("{count}\t{}n\t{echo}\r\n", values.iter().rev().join("n\t")),
        (4, 2) => format!("{echo}\n[[{a:>16} {b:>16}]\n [{:>16} {:>16}]]\n", 0, 1),
        (5, _) => format!("({}), ", values.iter().join(",")),
        (6, _) => {
            format!("\u{1b}[32m{echo}\u{1b}[0m -> \u{1b}[1;34m{spaced}\u{1b}[0m [0.{count} ms]\n")
        }
        (7, 2) => format!("step {count}\n  mul = {a}L\n  add = {b}L\n"),
        (8, _) => format!(
            "2019-12-22 10:00:{count:02} DEBUG {{ v: {}.0 }}\n",
            values.iter().join(".0, w: ")
        ),
        (9, 2) => format!("f(x) = {a}*x + {b}\n").replace("+ -", "- "),
        _ => format!("{echo}\nx = {a}\n"),
    }
}

fn log(style: usize, input: &str, printed: &Printed) -> String {
    let mut log = "Day 22: 100 techniques\n".to_owned();
    for (count, (stage, values)) in printed.iter().enumerate() {
        let echo =
            if let Stage::Line(number) = stage { input.lines().nth(number - 1) } else { None };
        log += &row(style, count, *stage, echo.unwrap_or(""), values);
    }
    write!(log, "\ntook 1534 us\n").unwrap();
    log
}

/// What a program may choose to print.
const SELECTIONS: [fn(Stage) -> bool; 5] = [
    |_| true,
    |stage| matches!(stage, Stage::Line(_)),
    |stage| !matches!(stage, Stage::Line(_)),
    |stage| !matches!(stage, Stage::Line(_) | Stage::Round(_)),
    |stage| !matches!(stage, Stage::Round(_) | Stage::Answer),
];

fn selected(printed: &Printed, selection: impl Fn(Stage) -> bool) -> Printed {
    printed.iter().filter(|(stage, _)| selection(*stage)).cloned().collect()
}

fn names(comparison: &Comparison) -> Vec<&str> {
    comparison.mistakes.iter().flatten().map(|mistake| mistake.name.as_str()).collect()
}

/// The deck after each line.
fn simulated(lines: &[Line], skipped: usize) -> Vec<Vec<usize>> {
    let mut deck = (0..10_007).collect_vec();
    let shuffle = |line: &Line| {
        let (a, b) = rule(&line.technique.to_string());
        for (x, card) in (0..).zip(deck.clone()).filter(|_| line.number != skipped) {
            deck[usize::try_from((a * x + b).rem_euclid(SMALL)).unwrap()] = card;
        }
        deck.clone()
    };
    lines.iter().map(shuffle).collect()
}

/// What a simulator prints of its deck.
type Glimpse = fn(&[usize]) -> String;

fn glimpses(decks: &[Vec<usize>], glimpse: Glimpse) -> String {
    decks.iter().map(|deck| glimpse(deck) + "\n").collect()
}

fn find(deck: &[usize], card: usize) -> usize {
    deck.iter().position(|&it| it == card).unwrap()
}
