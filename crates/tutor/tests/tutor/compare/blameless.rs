//! No right program is blamed.

use std::fmt::Write;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use slam_learner::{Invert, LARGE, Lines, Power, Program, SMALL, Stage, TIMES};
use slam_tutor::{Difference, LessonId, Line, Next, Part, compare};

use super::{Glimpse, SELECTIONS, STYLES, find, glimpses, log, selected, simulated};
use crate::{Grid, generated, part, rule, text};

#[track_caller]
fn assert_blameless(lines: &[Line], part: Part, log: &str) {
    let comparison = compare(lines, part, log).unwrap();
    let blameless = matches!(comparison.difference, Difference::None | Difference::Unknown);
    assert!(blameless && comparison.mistakes.is_empty(), "{log:.300}\n{comparison}");
}

const SPARSE: [fn(Stage) -> bool; 4] = [
    |stage| !matches!(stage, Stage::Line(6..=95) | Stage::Answer),
    |stage| !matches!(stage, Stage::Line(11..) | Stage::Map | Stage::Round(5..) | Stage::Answer),
    |stage| matches!(stage, Stage::Line(number) if number % 10 == 0),
    |stage| matches!(stage, Stage::Round(_) | Stage::Repeated),
];

fn a_whole_right_log_is_called_right_once_it_has_a_label(grid: Grid) {
    let programs = Program::all(1).into_iter().cycle().take(12).chain(Program::all(2));
    for (turn, program) in programs.enumerate() {
        let lines = generated(turn as u64);
        let (input, part) = (text(&lines), part(program.part));
        let printed = Program { keeps_sign: turn % 2 == 0, ..program }.run(&input);
        for (round, selection) in SELECTIONS.iter().enumerate() {
            if grid == Grid::Sample && round != turn % SELECTIONS.len() {
                continue;
            }

            let log = log((turn + round) % STYLES, &input, &selected(&printed, selection));
            let comparison = compare(&lines, part, &log).unwrap();
            assert_blameless(&lines, part, &log);
            let is_right = comparison.difference == Difference::None;
            let asks =
                comparison.to_string().replace('\n', " ").contains(&format!("Part {part}: NUMBER"));
            assert!(is_right || asks || !selection(Stage::Answer), "{log}\n{comparison}");
            let labelled = format!("{log}Part {part}: {}", part.answer(&lines).unwrap());
            assert_eq!(compare(&lines, part, &labelled).unwrap().difference, Difference::None);
        }
    }
}

/// What a right program holds in a convention of its own, where `a*x + b (mod n)` is the shuffle so far.
type Form = fn(i64, i64, i64) -> Vec<BigInt>;

const FORMS: [Form; 12] = [
    |a, b, _| vec![a.into(), (-b).into()],
    |a, b, n| vec![a.into(), BigInt::from(b) * inverse(a, n)],
    |a, b, n| vec![inverse(a, n), b.into()],
    |a, b, _| vec![b.into(), (a + b).into()],
    |a, b, _| vec![a.into(), (b + 1 - a).into()],
    |a, b, _| vec![BigInt::from(a) * 2019 + b + 1],
    |a, b, _| vec![BigInt::from(a) * -2019 - b - 1],
    |a, b, _| vec![BigInt::from(a) * 77 + b],
    |a, b, n| vec![BigInt::from(2020 - b) * inverse(a, n)],
    |a, b, _| [2019, 2020].map(|card| BigInt::from(a) * card + b).into(),
    |a, b, n| vec![a.min(n - a).into(), b.into()],
    |a, b, n| if a > n / 2 { [-a, -b - 1] } else { [a, b] }.map(BigInt::from).into(),
];

fn inverse(a: i64, n: i64) -> BigInt {
    BigInt::from(a).modinv(&n.into()).unwrap()
}

fn in_a_form(lines: &[Line], n: i64, form: Form) -> String {
    let wrap = |x: BigInt| i64::try_from(x.mod_floor(&n.into())).unwrap();
    let (mut a, mut b, mut log) = (1, 0, String::new());
    for (c, d) in text(lines).lines().map(rule) {
        (a, b) = (wrap(BigInt::from(a) * c), wrap(BigInt::from(b) * c + d));
        writeln!(log, "{}", form(a, b, n).into_iter().map(wrap).join(" ")).unwrap();
    }
    log
}

/// A right log, with lines of other numbers put in anywhere, and cut off anywhere.
fn spoilt_logs() -> impl Strategy<Value = (u64, Part, String)> {
    let number = prop_oneof![-9..200_i64, -SMALL..SMALL, 0..LARGE];
    let noise = (any::<Index>(), prop::collection::vec(number, 1..4));
    let noise = prop::collection::vec(noise, 0..8);
    let choices = (any::<u64>(), 1_u8..=2, any::<[Index; 5]>(), any::<bool>(), noise);
    choices.prop_map(|(seed, number, [program, rows, style, end, scale], flag, noise)| {
        let lines = generated(seed);
        let whole = if flag {
            let (input, program) = (text(&lines), *program.get(&Program::all(number)));
            let printed = Program { keeps_sign: seed % 2 == 0, ..program }.run(&input);
            let selection = *rows.get(&[&SELECTIONS[..], &SPARSE].concat());
            log(style.index(STYLES), &input, &selected(&printed, selection))
        } else {
            in_a_form(&lines, *rows.get(&[SMALL, LARGE]), *program.get(&FORMS))
        };
        // Short logs are the hardest.
        let cut = &whole[..end.index(whole.len() / scale.get(&[1, 1, 8, 20]) + 1)];
        let mut rows = cut.split('\n').map(str::to_owned).collect_vec();
        for (place, numbers) in noise {
            rows.insert(place.index(rows.len() + 1), numbers.iter().join(" "));
        }
        (seed, part(number), rows.join("\n"))
    })
}

fn other_numbers_and_any_cut_bring_no_blame(grid: Grid) {
    let (cases, rng_seed) = (grid.either(80, 5000), RngSeed::Fixed(22));
    let config = ProptestConfig {
        cases,
        rng_seed,
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config, |((seed, part, log) in spoilt_logs())| {
        assert_blameless(&generated(seed), part, &log);
    });
}

on_both_grids!(
    a_whole_right_log_is_called_right_once_it_has_a_label,
    other_numbers_and_any_cut_bring_no_blame,
    a_right_program_is_not_blamed_for_exploring_part_2
);

#[test]
fn other_numbers_between_several_columns_bring_no_blame() {
    assert_blameless(&generated(667_661_175), Part::One, include_str!("../logs/three-cards.log"));
    assert_blameless(&generated(632_263_792), Part::Two, include_str!("../logs/two-positions.log"));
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
    for lines in [0, 1, 33, 44, 49].into_iter().map(generated) {
        let decks = simulated(&lines, 0);
        let once = [text(&lines), format!("{:?}", decks[99])];
        for log in others.map(|glimpse| glimpses(&decks, glimpse)).into_iter().chain(once) {
            assert_blameless(&lines, Part::One, &log);
        }
    }
}

fn a_right_program_is_not_blamed_for_exploring_part_2(grid: Grid) {
    for lines in (0..grid.either(1, 12)).map(generated) {
        let rules = text(&lines).lines().map(rule).collect_vec();
        let (right, input) =
            (Program::new(2, Lines::Forward(Invert::After), Power::LowBit), text(&lines));
        let card = |times, y| Program { numbers: [LARGE, times, y], ..right }.answer(&input);
        let map = |times| format!("{} {}\n", card(times, 1) - card(times, 0), card(times, 0));
        let walk = (1..=300).map(|times| format!("{times}: {}\n", card(times, 2020))).join("");
        let report = compare(&lines, Part::Two, &walk).unwrap().to_string().replace('\n', " ");
        assert!(report.contains("from shuffle to shuffle") && report.contains("no short cycle"));
        assert_eq!(
            compare(&lines, Part::Two, &walk).unwrap().next,
            [Next::Lesson(LessonId::OneMap)]
        );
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
    for lines in (1..=5).map(generated) {
        let input = text(&lines);
        let run = |index: usize, number| Program::all(number)[index].run(&input);
        let [one, two] = [run(1, 1), run(4, 2)].map(|printed| log(2, &input, &printed));
        let judged = |part, log: &str| compare(&lines, part, log).unwrap().difference;
        for part in [Part::One, Part::Two] {
            let both = [one.replace("answer", "Part 1"), two.replace("answer", "Part 2")].concat();
            assert_eq!(judged(part, &both), Difference::None);
        }
        let rows = |log: &str| log.lines().take(90).join("\n") + "\n";
        for (part, log) in [(Part::One, rows(&two)), (Part::Two, rows(&one))] {
            assert_blameless(&lines, part, &log);
        }
    }
}
