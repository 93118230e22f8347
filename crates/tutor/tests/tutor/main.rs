//! The tutor against faulty solutions, big integers and an XML parser.

mod check;
mod compare;
mod explain;
mod families;
mod learner;
mod lessons;
mod program;
mod scene;
mod trace;

use slam_tutor::{Line, Part};

/// An input shaped like a real one.
fn generated(seed: u64) -> Vec<Line> {
    slam_solver::generate(Part::One.cards(), seed).unwrap().take(100).collect()
}

fn parse(text: &str) -> Vec<Line> {
    slam_parser::parse(text).unwrap()
}

fn text(lines: &[Line]) -> String {
    lines.iter().map(|line| line.technique.to_string() + "\n").collect()
}

fn part(number: u8) -> Part {
    if number == 1 { Part::One } else { Part::Two }
}
