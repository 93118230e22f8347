//! Each family of mistakes, made by a whole program on many inputs, is named.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use num_bigint::BigInt;
use slam_learner::{Invert, LARGE, Lines, Power, Program, SMALL, TIMES, Width};
use slam_tutor::{Line, Part, Question, Verdict, check};

use crate::{Grid, generated, part, text};

fn seeds(grid: Grid) -> std::ops::Range<u64> {
    100..grid.either(101, 120)
}

fn verdict(lines: &[Line], part: Part, answer: &str) -> Verdict {
    Question::from(part).check(lines, answer.parse().unwrap()).unwrap()
}

fn names(verdict: &Verdict) -> Vec<String> {
    verdict.mistakes.iter().map(|mistake| mistake.name.clone()).collect()
}

#[track_caller]
fn assert_named(program: Program, seed: u64, name: &str) {
    let lines = generated(seed);
    let answer = program.answer(&text(&lines));
    let verdict = verdict(&lines, part(program.part), &answer.to_string());
    assert!(names(&verdict).iter().any(|it| it == name), "{program:?} on {seed}: {verdict}");

    let report = verdict.to_string();
    assert!(
        report.contains(&format!("\n  {name}\n")) && !report.contains("small cases"),
        "{report}"
    );
    assert!(report.lines().all(|line| line.len() < 80) && !report.contains('`'), "{report}");
    assert!(!report.contains(&Part::Two.answer(&lines).unwrap().to_string()), "{report}");
}

/// Runs every route that `fit`s. Most give the same answer, which is searched for once.
#[track_caller]
fn assert_family(grid: Grid, part: u8, fit: fn(&Program) -> bool, cases: &[(&[&str], &str)]) {
    for ((bugs, name), seed) in iproduct!(cases, seeds(grid)) {
        let input = text(&generated(seed));
        let programs = Program::all(part).into_iter().filter(fit).map(|it| Program { bugs, ..it });
        for program in programs.unique_by(|program| program.answer(&input)) {
            assert_named(program, seed, name);
        }
    }
}

#[track_caller]
fn assert_each_alone(grid: Grid, part: u8, fit: fn(&Program) -> bool, bugs: &[&str]) {
    for bug in bugs {
        assert_family(grid, part, fit, &[(&[bug], bug.split('=').next().unwrap())]);
    }
}

fn reading_and_folding(grid: Grid) {
    for part in [1, 2] {
        assert_each_alone(grid, part, |_| true, &["stack-ignored", "blank-line"]);
        let outside = |it: &Program| matches!(it.lines, Lines::Forward(_) | Lines::Backward);
        assert_each_alone(grid, part, outside, &["increment-skips-b"]);
        let offset = |it: &Program| it.lines == Lines::Offset;
        assert_each_alone(grid, part, offset, &["cut-not-scaled", "stack-updates-swapped"]);
    }
}

fn the_question_and_the_deck(grid: Grid) {
    let both = "swapped-question + wrong-target";
    assert_family(
        grid,
        1,
        |_| true,
        &[(&["target=2018"], "wrong-target"), (&["swapped-question", "target=2020"], both)],
    );
    assert_family(
        grid,
        2,
        |_| true,
        &[(&["target=2021"], "wrong-target"), (&["count-as-deck"], "count-as-deck")],
    );
    let exchanged = format!("count={LARGE}");
    assert_family(grid, 2, |_| true, &[(&["count-as-deck", &exchanged], "count-as-deck")]);
    for lines in seeds(grid).map(generated) {
        for (part, other) in [(Part::One, Part::Two), (Part::Two, Part::One)] {
            let answer = other.answer(&lines).unwrap().to_string();
            assert_eq!(names(&verdict(&lines, part, &answer)), ["wrong-part"]);
        }
    }
}

fn the_count(grid: Grid) {
    let backwards: String = format!("{TIMES:b}").chars().rev().collect();
    for (count, name) in [
        (TIMES & 0xffff_ffff, "count-truncated"),
        (TIMES - (1 << 46), "top-bit-lost"),
        (i64::from_str_radix(&backwards, 2).unwrap(), "bits-reversed"),
    ] {
        assert_family(grid, 2, |_| true, &[(&[&format!("count={count}")], name)]);
    }
}

#[test]
fn any_count_up_to_a_million_is_solved_for() {
    let counts = [2, 26, 27, 999, 1000, 1001, 2221, 654_321, 999_999, 1_000_000];
    for (seed, (count, swap)) in (100..).zip(iproduct!(counts, ["", "swapped-question"])) {
        let (lines, bugs) = (generated(seed), [&*format!("count={count}"), swap]);
        let answer = Program { bugs: &bugs, ..Program::all(2)[0] }.answer(&text(&lines));
        let verdict = verdict(&lines, Part::Two, &answer.to_string());
        let report = verdict.to_string().split_whitespace().join(" ");
        let (name, start) = match swap {
            "" => ("wrong-count", "This is the card"),
            _ => ("swapped-question + wrong-count", "The program stops"),
        };
        assert_eq!(names(&verdict), [name]);
        assert!(!report.contains("This is where"), "{report}");
        assert!(report.contains(&format!("{start} after {count} shuffles")), "{report}");
        assert_eq!(report.contains("26 set bits"), [26, 27].contains(&count), "{report}");
        assert_eq!(report.contains("twice a prime"), ![26, 27].contains(&count), "{report}");
    }
    let lines = generated(1);
    let beyond = Program { bugs: &["count=1000001"], ..Program::all(2)[0] }.answer(&text(&lines));
    assert_eq!(names(&verdict(&lines, Part::Two, &beyond.to_string())), [""; 0]);
}

fn the_series(grid: Grid) {
    assert_each_alone(
        grid,
        2,
        |it| it.power == Power::Series,
        &[
            "series-division",
            "series-division=late",
            "series-division=float",
            "series-sign",
            "series-length",
            "series-undivided",
            "offset-scaled",
            "offset-unchanged",
            "offset-dropped",
            "straight-line",
        ],
    );
}

fn other_spellings_of_a_wrong_series(grid: Grid) {
    let bugs = [
        "series-division=reduced",
        "series-division=flipped",
        "series-division=negative",
        "series-sign=top",
        "series-sign=bottom",
        "series-length=short",
        "series-undivided=product",
        "offset-scaled=multiplier",
        "offset-scaled=power",
    ];
    let programs = Program::all(2).into_iter().filter(|it| it.power == Power::Series);
    for (seed, (program, bug)) in
        (100..120).cycle().zip(iproduct!(programs, bugs)).step_by(grid.either(5, 1))
    {
        assert_named(Program { bugs: &[bug], ..program }, seed, bug.split('=').next().unwrap());
    }
}

/// In Python, one `/` makes floats of all that follows.
fn a_series_that_stays_in_floats(grid: Grid) {
    let float = |x: &BigInt| x.to_string().parse::<f64>().unwrap();
    for lines in seeds(grid).map(generated) {
        let printed = Program::all(2).pop().unwrap().run(&text(&lines));
        let [.., (_, once), (_, all), _] = &printed[..] else { panic!("{printed:?}") };
        let [a, b, power, n] = [&once[0], &once[1], &all[0], &LARGE.into()].map(float);
        for offset in [b * ((power - 1.0) / (a - 1.0)), b * (power - 1.0) / (a - 1.0)] {
            for offset in [offset, offset % n] {
                let answer = ((power * 2020.0 + offset) % n).to_string();
                assert_eq!(names(&verdict(&lines, Part::Two, &answer)), ["series-division"]);
            }
        }
    }
}

fn the_doubling_and_the_inverse(grid: Grid) {
    assert_each_alone(grid, 2, |it| it.power != Power::Series, &["stale-multiplier"]);
    let inverts = |it: &Program| matches!(it.lines, Lines::Forward(Invert::Before | Invert::After));
    assert_each_alone(grid, 2, inverts, &["inverse-offset", "inverse-skipped"]);
}

fn the_finish(grid: Grid) {
    for part in [1, 2] {
        assert_each_alone(grid, part, |_| true, &["sign-dropped"]);
        assert_each_alone(grid, part, |it| it.lines != Lines::Position, &["missing-remainder"]);
    }
    let lines = generated(1);
    for (part, sign) in iproduct!([Part::One, Part::Two], [1, -1]) {
        let huge: BigInt =
            BigInt::from(10).pow(500) * part.cards() * sign + part.answer(&lines).unwrap();
        assert_eq!(names(&verdict(&lines, part, &huge.to_string())), ["missing-remainder"]);
    }
}

fn two_or_three_at_once(grid: Grid) {
    assert_family(
        grid,
        2,
        |it| it.power == Power::Series,
        &[
            (&["cut-sign-lost", "stack-off-by-one"], "cut-sign-lost + stack-off-by-one"),
            (&["blank-line", "reversed-order"], "reversed-order + blank-line"),
            (&["cut-direction", "missing-remainder"], "cut-direction + missing-remainder"),
        ],
    );
    let program = Program::all(2).pop().unwrap();
    let cases: [(&[&str], _); 7] = [
        (&["line-lost", "offset-scaled", "plus=1"], "line-lost + offset-scaled + off-by-one"),
        (
            &["stack-ignored", "count=100000", "target=2019"],
            "wrong-target + stack-ignored + wrong-count",
        ),
        (
            &["cut-direction", "count=1000000", "swapped-question"],
            "swapped-question + cut-direction + wrong-count",
        ),
        (
            &["line-lost", "cut-sign-lost", "stack-ignored"],
            "cut-sign-lost + stack-ignored + line-lost",
        ),
        (
            &["wrong-deck", "count=1", "swapped-question"],
            "swapped-question + wrong-deck + repeat-count",
        ),
        (&["wrong-deck", "cut-direction"], "cut-direction + wrong-deck"),
        (&["count=1", "negative-remainder"], "repeat-count + negative-remainder"),
    ];
    for (seed, (bugs, name)) in iproduct!(1..grid.either(2, 3), cases) {
        assert_named(Program { bugs, ..program }, seed, name);
    }
}

/// Every route, in the lines, the power or both, with each remainder and each inverse.
fn assert_overflows_named(grid: Grid, narrow: Width) {
    let scopes = [[narrow, narrow], [Width::Big, narrow], [narrow, Width::Big]];
    let ways = iproduct!(Program::all(2), scopes, [false, true], [false, true]);
    for (seed, (program, widths, keeps_sign, fermat)) in
        (100..120).cycle().zip(ways).step_by(grid.either(23, 1))
    {
        // Big integers are not replayed with a remainder that keeps its sign.
        if keeps_sign && widths[0] == Width::Big {
            continue;
        }
        let program = Program { widths, keeps_sign, fermat, ..program };
        let exact = Program { widths: [Width::Big; 2], ..program };
        let input = text(&generated(seed));
        // Small increments never overflow on the way forward.
        if (program.answer(&input) - exact.answer(&input)) % LARGE != BigInt::ZERO {
            assert_named(program, seed, "overflow");
        }
    }
}

fn overflow_at_64_bits(grid: Grid) {
    assert_overflows_named(grid, Width::Long);
}

fn overflow_in_doubles(grid: Grid) {
    assert_overflows_named(grid, Width::Double);
}

on_both_grids!(
    reading_and_folding,
    the_question_and_the_deck,
    the_count,
    the_series,
    other_spellings_of_a_wrong_series,
    a_series_that_stays_in_floats,
    the_doubling_and_the_inverse,
    the_finish,
    two_or_three_at_once,
    overflow_at_64_bits,
    overflow_in_doubles,
    at_most_one_in_a_hundred_answers_to_part_1_matches,
);

#[test]
fn overflow_beside_another_mistake() {
    let programs = Program::all(2).into_iter().filter(|it| it.power == Power::LowBit).collect_vec();
    for (index, bug, name) in [
        (0, "count=1", "repeat-count + overflow"),
        (0, "swapped-question", "swapped-question + overflow"),
        (1, "swapped-question", "swapped-question + overflow"),
        (2, "cut-direction", "cut-direction + overflow"),
        (4, "cut-not-scaled", "cut-not-scaled + overflow"),
        (5, "cut-direction", "cut-direction + overflow"),
        (5, "target=2019", "wrong-target + overflow"),
    ] {
        let mut program = Program { widths: [Width::Long; 2], ..programs[index] };
        let bugs = [bug];
        program.bugs = &bugs;
        assert_named(program, 1, name);
    }
}

#[test]
fn the_known_wrong_answers() {
    let lines = generated(7);
    for row in include_str!("wrong-answers.tsv").lines().skip(1) {
        let (number, answer, expected) = row.split('\t').collect_tuple().unwrap();
        let verdict = verdict(&lines, part(number.parse().unwrap()), answer);
        assert_eq!(names(&verdict).join(", "), expected, "{row}");
    }
}

fn at_most_one_in_a_hundred_answers_to_part_1_matches(grid: Grid) {
    let lines = generated(2019);
    let matches = |&answer: &i64| !names(&check(&lines, Part::One, answer).unwrap()).is_empty();
    let count = (0..SMALL).step_by(grid.either(10, 1)).filter(matches).count();
    assert!(grid.either(1..=10, 69..=69).contains(&count), "{count}");
}

#[test]
fn the_manual_lists_every_name_and_no_other() {
    let quoted = |text: &'static str, before| {
        text.split(before).skip(1).map(|rest: &str| rest.trim_start()[1..].split(['"', '`']).next())
    };
    let headings = include_str!("../../src/model/words.md").lines();
    let code = headings.map(|line| line.strip_prefix("# ")?.split(' ').next());
    let manual = quoted(include_str!("../../../../docs/mistakes.md"), "\n|");
    let manual = manual.flatten().filter(|name| !name.contains('|'));
    assert_eq!(code.flatten().collect::<BTreeSet<_>>(), manual.collect());
}
