//! How many faults are placed, and that none is put in a wrong place.

use itertools::{Itertools, iproduct};
use num_bigint::BigInt;
use num_integer::Integer;
use slam_learner::{LARGE, Lines, Power, Printed, Program, SMALL, Stage, Width};
use slam_tutor::{Difference, Part, compare};

use super::{Glimpse, SELECTIONS, STYLES, find, glimpses, log, names, selected, simulated};
use crate::{Grid, generated, part, text};

/// The first difference between two runs.
fn first_difference(size: i64, wrong: &Printed, right: &Printed) -> Option<Difference> {
    let same = |x: &BigInt, y: &BigInt| (x - y).is_multiple_of(&size.into());
    let rows = wrong.iter().zip(right).enumerate();
    let mut rows = rows.map(|(step, (wrong, right))| {
        (step, wrong.0, wrong.1.iter().zip(&right.1).position(|(x, y)| !same(x, y)))
    });
    let (step, stage, column) = rows.find(|(.., column)| column.is_some())?;
    Some(match stage {
        Stage::Answer if step == 0 => Difference::Unknown,
        Stage::Line(number) => Difference::Line(number),
        Stage::Map => Difference::Lines,
        Stage::Round(_) | Stage::Repeated if column == Some(0) => Difference::Power,
        Stage::Round(_) | Stage::Repeated => Difference::Offset,
        Stage::Inverse => Difference::Inverse,
        Stage::Answer => Difference::Answer,
    })
}

/// Runs each faulty variant of each program, turning through the inputs, styles and `selections`.
/// With `every` above 1, it takes only that share of them.
#[track_caller]
fn assert_placed(
    percent: usize,
    programs: Vec<Program>,
    variants: &[(&[&str], [Width; 2])],
    selections: &[fn(Stage) -> bool],
    every: usize,
) {
    let (mut total, mut missed, mut misplaced) = (0, vec![], vec![]);
    let runs = iproduct!(programs, variants, selections.iter().enumerate());
    for (turn, (right, &(bugs, widths), (round, selection))) in runs.enumerate().step_by(every) {
        let (seed, style, number) = (turn as u64, turn / every % STYLES, right.part);
        let lines = generated(seed);
        let input = text(&lines);
        // A glitch spoils one line, which may be any.
        let glitch = format!("glitch={}", 1 + turn * 37 % 100);
        let bugs = if bugs == ["glitch"] { &[glitch.as_str()] } else { bugs };
        let wrong = Program { widths, keeps_sign: turn % 3 == 0, bugs, ..right };
        let [theirs, ours] = [wrong, right].map(|it| selected(&it.run(&input), selection));
        let size = if number == 1 { SMALL } else { LARGE };
        let Some(expected) = first_difference(size, &theirs, &ours) else { continue };

        let comparison = compare(&lines, part(number), &log(style, &input, &theirs)).unwrap();
        let (found, report) = (comparison.difference, comparison.to_string());
        let answer = part(number).answer(&lines).unwrap().to_string();
        let mut numbers = report.split(|c: char| !c.is_ascii_digit());
        assert!(number == 1 || !numbers.contains(&&*answer), "{report}");
        assert_eq!(report.lines().filter(|it| it.starts_with("First difference: ")).count(), 1);
        total += 1;
        let miss = format!(
            "{expected} as {found}: seed {seed}, style {style}, selection {round}, {wrong:?}"
        );
        match found {
            _ if found == expected => {}
            Difference::None | Difference::Unknown => missed.push(miss),
            _ => misplaced.push(miss),
        }
    }
    println!("{} of {total} not placed:\n{}", missed.len(), missed.join("\n"));
    assert!(misplaced.is_empty(), "{}", misplaced.join("\n"));
    assert!(total > 15 && (total - missed.len()) * 100 >= total * percent);
}

const EXACT: [Width; 2] = [Width::Big; 2];

const IN_THE_LINES: [&[&str]; 14] = [
    &["cut-direction"],
    &["cut-sign-lost"],
    &["increment-inverted"],
    &["stack-off-by-one"],
    &["stack-ignored"],
    &["increment-skips-b"],
    &["cut-not-scaled"],
    &["stack-updates-swapped"],
    // `check` knows none of these.
    &["negative-cut-short"],
    &["one-digit"],
    &["stack-plus-one"],
    &["glitch"],
    &["glitch"],
    &["glitch"],
];

fn in_the_lines(grid: Grid) {
    let every = grid.either(9, 1);
    let variants = IN_THE_LINES.map(|bugs| (bugs, EXACT));
    for (number, rounds) in [(1, 16), (2, 8)] {
        let programs = Program::all(number).into_iter().filter(|it| it.power == Power::LowBit);
        let programs = programs.collect_vec().repeat(rounds);
        assert_placed(grid.either(80, 91), programs, &variants, &SELECTIONS[1..2], every);
    }
}

fn after_the_lines(grid: Grid) {
    let every = grid.either(23, 1);
    let bugs: [&[&str]; 10] = [
        &["stale-multiplier"],
        &["a-doubled"],
        &["series-division=late"],
        &["offset-unchanged"],
        &["offset-odd"],
        &["inverse-offset"],
        &["inverse-halved"],
        &["plus=12345"],
        &["sign-dropped"],
        &["straight-line"],
    ];
    assert_placed(
        grid.either(50, 60),
        Program::all(2),
        &bugs.map(|bugs| (bugs, EXACT)),
        &SELECTIONS,
        every,
    );
    let bugs = IN_THE_LINES.map(|bugs| (bugs, EXACT));
    assert_placed(grid.either(45, 61), Program::all(2), &bugs, &SELECTIONS[2..], 2 * every - 1);
}

fn overflows(grid: Grid) {
    use Width::{Big, Double, Long};
    let every = grid.either(11, 1);
    let variants: [(&[&str], _); 3] = [(&[], [Long; 2]), (&[], [Double; 2]), (&[], [Big, Long])];
    assert_placed(grid.either(85, 99), Program::all(2), &variants, &SELECTIONS, every);
}

on_both_grids!(in_the_lines, after_the_lines, overflows);

#[test]
fn an_overflow_is_named_by_replaying_one_step() {
    use Width::{Big, Double, Long};
    let lines = generated(3);
    let input = text(&lines);
    let ways = iproduct!([[Long; 2], [Double; 2], [Big, Double]], [false, true]).cycle();
    for (program, (widths, fermat)) in Program::all(2).into_iter().zip(ways) {
        let printed =
            Program { widths, fermat, keeps_sign: widths[0] == Long, ..program }.run(&input);
        let comparison = compare(&lines, Part::Two, &log(0, &input, &printed)).unwrap();
        assert_eq!(names(&comparison), ["overflow"], "{program:?}\n{comparison}");
    }
}

#[test]
fn an_overflow_is_named_from_the_final_maps_alone() {
    let programs = Program::all(2).into_iter().filter(|it| it.lines == Lines::Backward);
    for (seed, program) in (1..=12).zip(programs.cycle()) {
        let (lines, widths) = (generated(seed), [Width::Big, Width::Long]);
        let printed = Program { widths, keeps_sign: true, ..program }.run(&text(&lines));
        let maps = selected(&printed, |stage| matches!(stage, Stage::Map | Stage::Repeated));
        let comparison = compare(&lines, Part::Two, &log(2, "", &maps)).unwrap();
        assert_eq!(names(&comparison), ["overflow"], "{program:?}\n{comparison}");
    }
}

#[test]
fn known_mistakes_are_named_even_in_the_first_step() {
    let lines = generated(3);
    let input = text(&lines);
    let programs = Program::all(2);
    for (index, bug, name, expected) in [
        (0, "reversed-order", "reversed-order", Difference::Line(99)),
        (8, "swapped-question", "swapped-question", Difference::Answer),
        (8, "inverse-offset", "inverse-offset", Difference::Inverse),
        (16, "stale-multiplier", "stale-multiplier", Difference::Offset),
        (20, "count=31372837898997", "top-bit-lost", Difference::Answer),
        (23, "series-sign", "series-sign", Difference::Offset),
        (23, "target=2019", "wrong-target", Difference::Answer),
    ] {
        let printed = Program { bugs: &[bug], ..programs[index] }.run(&input);
        let comparison = compare(&lines, Part::Two, &log(2, &input, &printed)).unwrap();
        assert!(
            comparison.difference == expected && names(&comparison).contains(&name),
            "{bug}: {comparison}"
        );
    }
}

#[test]
fn a_simulator_is_followed_by_its_deck_or_by_one_card() {
    let lines = generated(3);
    let followed: [Glimpse; 3] = [
        |deck| format!("{:?}", &deck[..300]),
        |deck| deck[..5].iter().join(" "),
        |deck| find(deck, 2019).to_string(),
    ];
    for (skipped, expected) in [(0, Difference::None), (40, Difference::Line(40))] {
        let decks = simulated(&lines, skipped);
        let positions = [2019].into_iter().chain(decks.iter().map(|deck| find(deck, 2019)));
        let twice = positions.tuple_windows().map(|(x, y)| format!("{x}\n{y}\n")).join("");
        for log in followed.map(|glimpse| glimpses(&decks, glimpse)).into_iter().chain([twice]) {
            let log = format!("{log}Part 1: {}", find(&decks[99], 2019));
            assert_eq!(compare(&lines, Part::One, &log).unwrap().difference, expected, "{log:.99}");
        }
    }
}
