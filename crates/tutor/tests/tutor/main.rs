//! The tutor against faulty solutions, big integers and an XML parser.

/// Makes two tests of each function: one on a sample of its cases, and an ignored one on all.
macro_rules! on_both_grids {
    ($($name:ident),+ $(,)?) => {
        mod sample {
            $(#[test] fn $name() { super::$name(crate::Grid::Sample) })+
        }
        mod full {
            $(#[test] #[ignore = "slow"] fn $name() { super::$name(crate::Grid::Full) })+
        }
    };
}

mod check;
mod compare;
mod explain;
mod families;
mod judging;
mod lessons;
mod reading;
mod scene;
mod trace;

use slam_tutor::{Line, Part};

#[derive(Clone, Copy, PartialEq)]
enum Grid {
    Sample,
    Full,
}

impl Grid {
    fn either<T>(self, sample: T, full: T) -> T {
        if self == Self::Sample { sample } else { full }
    }
}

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

/// The `a` and `b` of the map that says where a technique sends each card.
fn rule(line: &str) -> (i64, i64) {
    match line.rsplit_once(' ').unwrap() {
        ("cut", number) => (1, -number.parse::<i64>().unwrap()),
        (_, "stack") => (-1, -1),
        (_, number) => (number.parse().unwrap(), 0),
    }
}

fn part(number: u8) -> Part {
    if number == 1 { Part::One } else { Part::Two }
}
