//! A fault in one technique is placed at the first wrong row, and no wrong row is called right.

use itertools::{Itertools, iproduct};
use num_integer::Integer;
use proptest::prelude::*;
use slam_learner::{LARGE, Lines, Printed, Program, Stage, Width};
use slam_tutor::{Comparison, Difference, Part, compare};

use super::{STYLES, as_top_cards, log, names, programs, said, seeded, whole_log};
use crate::{Grid, generated, part, text};

const IN_ONE_TECHNIQUE: [&str; 14] = [
    "cut-direction",
    "cut-sign-lost",
    "cuts-ignored",
    "negative-cut-short",
    "cut-not-scaled",
    "increment-inverted",
    "increment-skips-b",
    "increment-divided",
    "one-digit",
    "stack-ignored",
    "stack-off-by-one",
    "stack-plus-one",
    "stack-updates-swapped",
    "glitch=40",
];

/// The lines of the input in the order that they were taken, each with whether its row is right.
fn truth(theirs: &Printed, right: &Printed, cards: i64) -> Vec<(usize, bool)> {
    let rows = theirs.iter().zip(right).map_while(|((stage, theirs), (_, right))| {
        let Stage::Line(number) = stage else { return None };
        let mut pairs = theirs.iter().zip(right);
        Some((*number, pairs.all(|(x, y)| (x - y).is_multiple_of(&cards.into()))))
    });
    rows.collect()
}

/// Whether the fault is placed. If it is not, the report must still say nothing false.
#[track_caller]
fn is_placed(comparison: &Comparison, truth: &[(usize, bool)]) -> bool {
    let (said, right_rows) = (said(comparison), truth.iter().take_while(|row| row.1).count());
    let Some(&(first_wrong, _)) = truth.get(right_rows) else {
        assert!(!matches!(comparison.difference, Difference::Line(_)), "{said}");
        return true;
    };
    assert!(!said.contains("right for one pass"), "{said}");
    if let Some((_, rest)) = said.split_once(" as far as line ") {
        let line: usize = rest.split(' ').next().unwrap().parse().unwrap();
        assert!(truth[..right_rows].iter().any(|row| row.0 == line), "{said}");
    }
    assert!(
        [Difference::Line(first_wrong), Difference::Unknown].contains(&comparison.difference),
        "{said}"
    );
    comparison.difference != Difference::Unknown
}

fn each_reading_of_each_fault_names_the_first_wrong_line_or_none(grid: Grid) {
    let config = seeded(grid.either(3, 200));
    let counts = std::cell::Cell::new((0, 0));
    proptest!(config, |(seed in any::<u64>(), first_style in 0..STYLES)| {
        let (lines, mut styles) = (generated(seed), (0..STYLES).cycle().skip(first_style));
        let input = text(&lines);
        // Such a cut takes the target to 0, so any rows of zeros are right ones in another reading.
        prop_assume!(!["cut 2019\n", "cut 2020\n"].iter().any(|cut| input.starts_with(cut)));
        for (bug, program, is_a_deck) in iproduct!(IN_ONE_TECHNIQUE, programs(), [false, true]) {
            if is_a_deck && program.lines != Lines::Offset {
                continue;
            }
            let (cards, keeps_sign) = (program.numbers[0], seed % 2 == 0);
            let run = |bugs| {
                let printed = Program { bugs, keeps_sign, ..program }.run(&input);
                if is_a_deck { as_top_cards(&printed, cards) } else { printed }
            };
            let bugs = [bug];
            let (theirs, right) = (run(&bugs), run(&[]));
            let log = log(styles.next().unwrap(), &input, &theirs);
            let truth = truth(&theirs, &right, cards);
            let is_placed = is_placed(&compare(&lines, part(program.part), &log)?, &truth);
            if truth.iter().any(|row| !row.1) {
                counts.update(|(placed, all)| (placed + usize::from(is_placed), all + 1));
            }
        }
    });
    let (placed, all) = counts.get();
    println!("placed {placed} of {all} faults in one technique");
    assert!(placed * 100 >= all * grid.either(85, 95), "{placed} of {all}");
}

on_both_grids!(each_reading_of_each_fault_names_the_first_wrong_line_or_none);

#[test]
fn an_overflow_is_placed_and_named() {
    let backward = programs()[6];
    for (seed, width) in iproduct!(0..41, [Width::Long, Width::Double]) {
        let (lines, input) = (generated(seed), text(&generated(seed)));
        let theirs =
            Program { widths: [width; 2], keeps_sign: seed % 2 == 0, ..backward }.run(&input);
        let comparison = compare(&lines, Part::Two, &log(0, &input, &theirs)).unwrap();
        assert!(
            is_placed(&comparison, &truth(&theirs, &backward.run(&input), LARGE)),
            "{comparison}"
        );
        assert_eq!(names(&comparison), ["overflow"], "{comparison}");
    }
}

#[test]
fn an_overflow_of_a_alone_leaves_b_right_and_is_placed() {
    for seed in 0..41 {
        let (lines, input) = (generated(seed), text(&generated(seed)));
        let right = programs()[5].run(&input);
        let theirs = Program { widths: [Width::Long; 2], ..programs()[5] }.run(&input);
        let comparison = compare(&lines, Part::Two, &log(0, &input, &theirs)).unwrap();
        assert!(is_placed(&comparison, &truth(&theirs, &right, LARGE)), "{comparison}");
    }
}

#[test]
fn a_mistake_is_named_only_if_it_gives_every_row_that_is_off() {
    let (lines, input) = (generated(7), text(&generated(7)));
    for (program, bug, expected) in [
        (0, "cut-sign-lost", &["cut-sign-lost"][..]),
        (0, "cut-direction", &["cut-direction"]),
        (0, "one-digit", &[]),
        (1, "increment-skips-b", &["increment-skips-b"]),
        (2, "cut-not-scaled", &["cut-not-scaled"]),
        (3, "increment-divided", &["increment-divided"]),
        (3, "stack-plus-one", &[]),
    ] {
        let program = Program { bugs: &[bug], ..programs()[program] };
        let comparison =
            compare(&lines, part(program.part), &log(0, &input, &program.run(&input))).unwrap();
        assert!(matches!(comparison.difference, Difference::Line(_)), "{bug}: {comparison}");
        assert_eq!(names(&comparison), expected, "{comparison}");
    }
}

#[test]
fn of_two_passes_the_second_is_not_judged_as_the_first() {
    let (lines, input) = (generated(2019), text(&generated(2019)));
    let twice = |bugs| {
        let program = Program { bugs, ..programs()[3] };
        let first = program.run(&input)[..100].to_vec();
        let target = first[99].1[0].clone().try_into().unwrap();
        let second = Program { numbers: [LARGE, 1, target], ..program }.run(&input);
        let log = log(0, &input, &[first, second].concat()) + "Part 2: 123456789";
        compare(&lines, Part::Two, &log).unwrap()
    };
    let right = twice(&[]);
    assert_eq!(right.difference, Difference::Answer);
    assert!(said(&right).contains("from line 2 to line 101 of the log"), "{right}");
    assert_eq!(twice(&["increment-inverted"]).difference, Difference::Line(100));
    let last_stack = input.lines().positions(|line| line.ends_with("stack")).last().unwrap() + 1;
    assert_eq!(twice(&["stack-ignored"]).difference, Difference::Line(last_stack));
}

#[test]
fn a_fault_after_the_lines_is_the_answers() {
    let (lines, input) = (generated(1), text(&generated(1)));
    for (style, program) in programs().into_iter().enumerate() {
        let bug = if program.part == 1 { "negative-remainder" } else { "series-length" };
        let log = whole_log(style, &input, Program { bugs: &[bug], ..program });
        let comparison = compare(&lines, part(program.part), &log).unwrap();
        assert_eq!((comparison.difference, names(&comparison)), (Difference::Answer, vec![bug]));
    }
}

#[test]
fn passes_that_disagree_place_nothing() {
    let (lines, input) = (generated(1), text(&generated(1)));
    let run = |bugs| whole_log(0, &input, Program { bugs, ..programs()[0] });
    let (faulty, right) = (run(&["stack-ignored"]), log(0, &input, &programs()[0].run(&input)));
    assert!(matches!(compare(&lines, Part::One, &faulty).unwrap().difference, Difference::Line(_)));
    assert_eq!(
        compare(&lines, Part::One, &(right + &faulty)).unwrap().difference,
        Difference::Unknown
    );
}
