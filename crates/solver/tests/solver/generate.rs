//! Generated inputs: their shape, their validity, and that they never change.

use std::mem::discriminant;

use itertools::Itertools;
use proptest::prelude::*;
use slam_solver::{Error, Line, Part, Shuffle, Technique, generate, solve};

use crate::strategies::{any_size, seeded, text};

fn generated(cards: u64, seed: u64, lines: usize) -> Vec<Line> {
    generate(cards, seed).unwrap().take(lines).collect()
}

fn cuts_and_increments(lines: &[Line]) -> (Vec<i64>, Vec<u64>) {
    let (mut cuts, mut increments) = (vec![], vec![]);
    for line in lines {
        match line.technique {
            Technique::NewStack => {}
            Technique::Cut(depth) => cuts.push(depth),
            Technique::Increment(step) => increments.push(step.get()),
        }
    }
    (cuts, increments)
}

/// Users keep seeds instead of files, so these values must never be updated.
#[test]
fn a_seed_always_gives_the_same_text() {
    assert_eq!(
        text(&generated(10, 1, 4), ";"),
        "deal with increment 7;deal into new stack;cut 4;deal into new stack;"
    );
    let answers = solve(&text(&generated(Part::One.cards(), u64::MAX, 1000), "\n")).unwrap();
    assert_eq!((answers.part1, answers.part2), (8789, 96_442_373_503_584));
}

#[test]
fn the_shape_is_that_of_a_real_input() {
    let lines = generated(Part::One.cards(), 3, 100_000);
    let (cuts, increments) = cuts_and_increments(&lines);
    assert_eq!((cuts.len() / 1000, increments.len() / 1000), (41, 41));
    assert_eq!(cuts.iter().map(|depth| depth.abs()).minmax().into_option(), Some((1, 9999)));
    assert_eq!(increments.into_iter().minmax().into_option(), Some((2, 75)));
    assert!(lines.iter().map(|line| line.number).eq(1..=100_000));
    assert!(
        lines.iter().map(|line| discriminant(&line.technique)).tuple_windows().all(|(a, b)| a != b)
    );
}

#[test]
fn numbers_fit_a_small_deck() {
    for (cards, expected) in [(1, "0 / 1"), (2, "-1 1 / 1"), (4, "-3 -2 -1 1 2 3 / 3")] {
        let (cuts, steps) = cuts_and_increments(&generated(cards, 0, 200));
        let (cuts, steps) = (cuts.iter().sorted().dedup(), steps.iter().sorted().dedup());
        assert_eq!(format!("{} / {}", cuts.format(" "), steps.format(" ")), expected);
    }
    assert_eq!(generate(0, 0).err(), Some(Error::NoCards));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_input_is_valid_for_its_deck(cards in any_size(), seed: u64) {
        prop_assert!(Shuffle::parse(&text(&generated(cards, seed, 100), "\n"), cards).is_ok());
    }
}
