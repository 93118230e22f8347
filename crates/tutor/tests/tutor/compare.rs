//! Learners' programs, right and wrong, print in many styles, and `compare` reads that.

use std::fmt::Write;

use itertools::{Itertools, iproduct};
use num_bigint::BigInt;
use num_integer::Integer;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slam_tutor::{Comparison, Difference, Line, Part, compare};

use crate::learner::{LARGE, SMALL, TIMES, card, rule};
use crate::program::{Lines, Printed, Program, Stage, Width};
use crate::{generated, parse, part, text};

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

/// The first difference between two runs, if it comes after the second step.
fn first_difference(size: i64, wrong: &Printed, right: &Printed) -> Option<Difference> {
    let same = |x: &BigInt, y: &BigInt| (x - y).is_multiple_of(&size.into());
    let rows = wrong.iter().zip(right).enumerate();
    let mut rows = rows.map(|(step, (wrong, right))| {
        (step, wrong.0, wrong.1.iter().zip(&right.1).position(|(x, y)| !same(x, y)))
    });
    let (step, stage, column) = rows.find(|(.., column)| column.is_some())?;
    Some(match stage {
        Stage::Line(_) if step < 2 => return None,
        Stage::Answer if step == 0 => Difference::Unknown,
        Stage::Line(number) => Difference::Line(number),
        Stage::Map => Difference::Lines,
        Stage::Round(_) | Stage::Repeated if column == Some(0) => Difference::Power,
        Stage::Round(_) | Stage::Repeated => Difference::Offset,
        Stage::Inverse => Difference::Inverse,
        Stage::Answer => Difference::Answer,
    })
}

fn names(comparison: &Comparison) -> Vec<&'static str> {
    comparison.mistakes.iter().flatten().map(|mistake| mistake.name).collect()
}

/// Runs each faulty variant of each route, turning through the inputs, styles and selections.
fn assert_mostly_placed(number: u8, variants: &[(&[&str], [Width; 2])]) {
    let (mut total, mut missed) = (0, vec![]);
    for (turn, (right, &(bugs, widths))) in iproduct!(Program::all(number), variants).enumerate() {
        for (round, selection) in SELECTIONS.iter().enumerate() {
            let (seed, style) = ((turn + 7 * round) as u64, (turn / 2 + 3 * round) % STYLES);
            let (lines, keeps_sign) = (generated(seed), turn % 3 == 0);
            let input = text(&lines);
            let wrong = Program { widths, keeps_sign, bugs, ..right };
            let [theirs, ours] = [wrong, right].map(|it| selected(&it.run(&input), selection));
            let size = if number == 1 { SMALL } else { LARGE };
            let Some(expected) = first_difference(size, &theirs, &ours) else { continue };

            let log = log(style, &input, &theirs);
            let comparison = compare(&lines, part(number), &log).unwrap();
            let report = comparison.to_string();
            let answer = part(number).answer(&lines).unwrap().to_string();
            let mut numbers = report.split(|c: char| !c.is_ascii_digit());
            assert!(!numbers.contains(&&*answer), "{report}");
            assert_eq!(report.lines().filter(|it| it.starts_with("First difference: ")).count(), 1);
            total += 1;
            if comparison.difference != expected {
                let found = comparison.difference;
                missed.push(format!("{expected} as {found}: seed {seed}, style {style}, selection {round}, {wrong:?}"));
            }
        }
    }
    println!("{} of {total} missed:\n{}", missed.len(), missed.join("\n"));
    assert!(total > 100 && missed.len() * 20 <= total);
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
    &["glitch=3"],
    &["glitch=57"],
    &["glitch=98"],
];

#[test]
fn faults_in_part_1_are_placed() {
    let bugs =
        IN_THE_LINES.into_iter().chain([&["plus=1"][..], &["sign-dropped"], &["glitch=100"]]);
    assert_mostly_placed(1, &bugs.cycle().take(51).map(|bugs| (bugs, EXACT)).collect_vec());
}

#[test]
fn faults_in_the_lines_of_part_2_are_placed() {
    assert_mostly_placed(
        2,
        &IN_THE_LINES[3..].iter().step_by(2).map(|&bugs| (bugs, EXACT)).collect_vec(),
    );
}

#[test]
fn faults_after_the_lines_are_placed() {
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
    assert_mostly_placed(2, &bugs.map(|bugs| (bugs, EXACT)));
}

#[test]
fn overflows_are_placed() {
    use Width::{Big, Double, Long};
    assert_mostly_placed(2, &[(&[], [Long; 2]), (&[], [Double; 2]), (&[], [Big, Long])]);
}

#[test]
fn no_right_program_is_blamed() {
    let sparse: [fn(Stage) -> bool; 4] = [
        |stage| !matches!(stage, Stage::Line(6..=95) | Stage::Answer),
        |stage| {
            !matches!(stage, Stage::Line(11..) | Stage::Map | Stage::Round(5..) | Stage::Answer)
        },
        |stage| matches!(stage, Stage::Line(number) if number % 10 == 0),
        |stage| matches!(stage, Stage::Round(_) | Stage::Repeated),
    ];
    let programs = Program::all(1).into_iter().cycle().take(24).chain(Program::all(2));
    for (turn, program) in programs.enumerate() {
        let lines = generated(turn as u64);
        let (input, part) = (text(&lines), part(program.part));
        let printed = Program { keeps_sign: turn % 2 == 0, ..program }.run(&input);
        for (round, selection) in SELECTIONS.iter().chain(&sparse).enumerate() {
            let whole = log((turn + round) % STYLES, &input, &selected(&printed, selection));
            let comparison = compare(&lines, part, &whole).unwrap();
            assert!(
                round > 4 || comparison.difference == Difference::None,
                "{whole}\n{comparison}"
            );
            // A log may be cut off anywhere, even inside a number.
            for tenths in [1, 4, 7, 9, 10] {
                let log = &whole[..whole.len() * tenths / 10];
                let comparison = compare(&lines, part, log).unwrap();
                let blameless =
                    matches!(comparison.difference, Difference::None | Difference::Unknown);
                assert!(blameless, "{program:?}\n{log}\n{comparison}");
            }
        }
    }
}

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
        (4, "blank-line", "blank-line", Difference::Lines),
        (4, "line-lost", "line-lost", Difference::Line(100)),
        (8, "swapped-question", "swapped-question", Difference::Answer),
        (8, "inverse-skipped", "inverse-skipped", Difference::Inverse),
        (16, "stale-multiplier", "stale-multiplier", Difference::Offset),
        (19, "count=26", "wrong-count", Difference::Power),
        (20, "count=31372837898997", "top-bit-lost", Difference::Power),
        (23, "series-sign", "series-sign", Difference::Offset),
        (23, "target=2019", "wrong-target", Difference::Answer),
    ] {
        let printed = Program { bugs: &[bug], ..programs[index] }.run(&input);
        let comparison = compare(&lines, Part::Two, &log(1, &input, &printed)).unwrap();
        assert!(
            comparison.difference == expected && names(&comparison).contains(&name),
            "{bug}: {comparison}"
        );
    }
}

const SHORT: &str = "cut 19\n\ndeal with increment 3\ncut 500\ndeal into new stack\ncut -7";

#[track_caller]
fn report(part: Part, log: &str) -> String {
    compare(&parse(SHORT), part, log).unwrap().to_string()
}

#[test]
fn the_report_shows_the_step_their_value_and_ours() {
    let expected = "\
Your program follows one position forward. It is right as far as line 3.

First difference: line 4

That step does cut 500. Your log says:

 3 | pos=5501 \\u{7}<b>

Your position is 5501, and the right one is 5500:

  (1 * 6000 - 500) mod 10007 = 5500
";
    let log = "pos=2000\npos=6000\npos=5501 \u{7}<b>\npos=4505\npos=4512\n";
    assert_eq!(report(Part::One, log), expected);
}

#[test]
fn the_answer_is_never_shown() {
    let wrong_at_last = report(Part::One, "2000\n6000\n5500\n4506\n4499\n");
    assert!(wrong_at_last.contains("line 6") && !wrong_at_last.contains("4513"), "{wrong_at_last}");
    let spoilt = report(Part::One, "2000\n6000\n5500\n4506\n4513 so the answer is 4514\n");
    assert!(spoilt.contains("off-by-one") && !spoilt.contains("4513"), "{spoilt}");
}

#[test]
fn a_thin_log_is_told_what_to_print() {
    for (log, expected) in [
        ("", ["unknown", "After each line of the input, print"]),
        ("2000\n6000\n5500\n", ["none", "cannot tell more"]),
        ("answer: 77\n", ["unknown", "is not the answer"]),
        ("-5494\n", ["none", "outside the deck"]),
        ("2000\n6000\n5500\nNaN\nNaN\n", ["line 5", "not a whole number"]),
        ("2001\n6003\n5503\n4503\n4510\n", ["none", "It starts at 2020"]),
    ] {
        let report = report(Part::One, log).replace('\n', " ");
        assert!(expected.iter().all(|words| report.contains(words)), "{report}");
    }
}

#[test]
fn an_unknown_fault_at_the_first_wide_product_is_only_suspected() {
    let lines = generated(3);
    let input = text(&lines);
    let mut printed = Program::all(2)[4 * 2].run(&input);
    printed.truncate(104);
    printed[101..].iter_mut().for_each(|(_, values)| values[1] += 1);
    let report = compare(&lines, Part::Two, &log(0, &input, &printed)).unwrap().to_string();
    assert!(
        report.contains("difference: offset") && report.contains("may be an overflow"),
        "{report}"
    );
}

#[track_caller]
fn assert_blameless(lines: &[Line], part: Part, log: &str) {
    let comparison = compare(lines, part, log).unwrap();
    let blameless = matches!(comparison.difference, Difference::None | Difference::Unknown);
    assert!(blameless && comparison.mistakes.is_empty(), "{log:.300}\n{comparison}");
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

#[test]
fn printed_cards_and_positions_from_1_are_followed() {
    let lines = generated(3);
    let followed: [Glimpse; 4] = [
        |deck| format!("{:?}", &deck[..300]),
        |deck| (find(deck, 2019) + 1).to_string(),
        |deck| deck[2019].to_string(),
        |deck| deck[10_006].to_string(),
    ];
    for (skipped, expected) in [(0, Difference::None), (40, Difference::Line(40))] {
        let decks = simulated(&lines, skipped);
        let positions = decks.iter().map(|deck| find(deck, 2019));
        let twice = positions.tuple_windows().map(|(x, y)| format!("{x}\n{y}\n")).join("");
        for log in followed.map(|glimpse| glimpses(&decks, glimpse)).into_iter().chain([twice]) {
            assert_eq!(compare(&lines, Part::One, &log).unwrap().difference, expected, "{log:.99}");
        }
    }
}

#[test]
fn a_right_simulator_is_not_blamed_for_what_else_it_prints() {
    let others: [Glimpse; 7] = [
        |deck| format!("{:?}", &deck[10_002..]),
        |deck| format!("{:?}", &deck[9957..]),
        |deck| format!("{:?}", &deck[2015..2025]),
        |deck| format!("top={} bottom={}", deck[0], deck[10_006]),
        |deck| deck[1].to_string(),
        |deck| find(deck, 7).to_string(),
        |deck| (1..=10).map(|it| deck[it * it * it]).join("\n"),
    ];
    for lines in (0..12).chain([33, 44, 49]).map(generated) {
        let decks = simulated(&lines, 0);
        let once = [text(&lines), format!("{:?}", decks[99])];
        for log in others.map(|glimpse| glimpses(&decks, glimpse)).into_iter().chain(once) {
            assert_blameless(&lines, Part::One, &log);
        }
    }
}

#[test]
fn a_right_program_is_not_blamed_for_exploring_part_2() {
    for lines in (0..12).map(generated) {
        let rules = text(&lines).lines().map(rule).collect_vec();
        let card = |times, position| card(&rules, LARGE, times, position);
        let map = |times| format!("{} {}\n", card(times, 1) - card(times, 0), card(times, 0));
        let walk = (1..=300).map(|times| format!("{times}: {}\n", card(times, 2020))).join("");
        let report = compare(&lines, Part::Two, &walk).unwrap().to_string().replace('\n', " ");
        assert!(report.contains("from shuffle to shuffle") && report.contains("no short cycle"));
        // Each line's map as `a*(x + b)`, and for positions from 1.
        let (mut inside, mut from_one) = (String::new(), String::new());
        let (mut a, mut b) = (BigInt::from(1), BigInt::from(0));
        for (c, d) in &rules {
            (a, b) = (a * c, b * c + d);
            let inverse = a.mod_floor(&LARGE.into()).modinv(&LARGE.into()).unwrap();
            writeln!(inside, "{a} {}", &b * inverse).unwrap();
            writeln!(from_one, "{a} {}", &b + 1 - &a).unwrap();
        }
        let logs = [
            inside,
            from_one,
            (1..20).map(|power| format!("{}\n", a.pow(power))).join(""),
            map(1) + &walk.lines().take(4).join("\n") + "\n",
            walk,
            (1..=5).map(|it| format!("{it}0000 {}\n", card(it * 10_000, 2020))).join(""),
            (0..15).map(|digits| map(10_i64.pow(digits))).join(""),
            map(TIMES) + &(2015..2020).map(|at| format!("{}\n", card(TIMES, at))).join(""),
            rules.iter().map(|(a, b)| format!("{a} {b}\n")).join(""),
        ];
        for log in logs {
            assert_blameless(&lines, Part::Two, &log);
        }
    }
}

#[test]
fn the_other_parts_rows_are_not_blamed() {
    for lines in (1..=20).map(generated) {
        let input = text(&lines);
        let run = |index: usize, number| Program::all(number)[index].run(&input);
        let [one, two] = [run(1, 1), run(4, 2)].map(|printed| log(2, &input, &printed));
        let judged = |part, log: &str| compare(&lines, part, log).unwrap().difference;
        for part in [Part::One, Part::Two] {
            assert_eq!(judged(part, &format!("{one}{two}")), Difference::None);
        }
        let rows = |log: &str| log.lines().take(90).join("\n") + "\n";
        for (part, log) in [(Part::One, rows(&two)), (Part::Two, rows(&one))] {
            assert_blameless(&lines, part, &log);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gets_a_report_that_stays_text(
        length in 0_usize..6,
        log in "(-?[0-9]{1,25}|2000|6000|1 0|[-−+.,_ e\n\r\u{1b}é\\[]|NaN|answer|x - ){0,60}",
        number in 1_u8..=2,
    ) {
        let extreme = "cut -9223372036854775808\ndeal with increment 18446744073709551615\n";
        let lines = parse(&format!("cut 19\ndeal with increment 3\n{extreme}deal into new stack"));
        let report = compare(&lines[..length], part(number), &log)?.to_string();
        prop_assert!(report.contains("First difference: ") && !report.contains(['\x1b', '\r']));
    }
}
