//! Each known mistake, made on purpose by a learner's solution, is named.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slam_learner::{LARGE, Lines, Power, Program, TIMES, Width};
use slam_solver::{Shuffle, Technique};
use slam_tutor::{Answer, Card, Line, Next, Part, Question, check, text};

use crate::explain::question;
use crate::{Grid, generated, parse, part};

const BOTH: [Part; 2] = [Part::One, Part::Two];

fn names(lines: &[Line], part: Part, answer: i64) -> Vec<String> {
    check(lines, part, answer)
        .unwrap()
        .mistakes
        .iter()
        .map(|mistake| mistake.name.clone())
        .collect()
}

/// A learner's program with these `bugs`.
fn with<'a>(part: u8, bugs: &'a [&'a str]) -> Program<'a> {
    let lines = if part == 1 { Lines::Position } else { Lines::Backward };
    Program { bugs, ..Program::new(part, lines, Power::LowBit) }
}

/// Runs `program` on several inputs, and expects `name` as the only diagnosis each time.
#[track_caller]
fn assert_named(name: &str, program: Program) {
    let part = part(program.part);
    for lines in (1..=if part == Part::One { 3 } else { 1 }).map(generated) {
        let answer = program.answer(&crate::text(&lines)).try_into().unwrap();
        let mut names = names(&lines, part, answer);
        // To lose a last new stack is to do one more.
        let one_more = |name: &str| ["blank-line", "from-the-bottom"].contains(&name);
        names.retain(|it| !one_more(it.as_str()) || lines[99].technique != Technique::NewStack);
        assert_eq!(names, [name], "part {part}");

        let report = check(&lines, part, answer).unwrap().to_string();
        assert!(report.contains(name) && report.contains("a match, not a proof"), "{report}");
        assert!(
            !report.contains(['{', '}']) && report.lines().all(|line| line.len() < 80),
            "{report}"
        );
        let right = part.answer(&lines).unwrap().to_string();
        assert!(!report.contains(&right), "{report}");
    }
}

#[test]
fn a_match_in_the_last_step_hides_none_in_the_lines() {
    let verdict = check(&parse("deal into new stack"), Part::One, 7988).unwrap();
    let names = verdict.mistakes.iter().map(|mistake| mistake.name.clone()).collect_vec();
    assert_eq!(names, ["wrong-target", "stack-off-by-one", "off-by-one"]);
    assert!(text(&verdict.mistakes[0].blocks).starts_with("This is the position of card 2018."));
}

#[test]
fn a_mistake_in_either_part() {
    for (part, bug) in iproduct!(
        [1, 2],
        [
            "swapped-question",
            "cut-sign-lost",
            "cut-direction",
            "increment-inverted",
            "stack-off-by-one",
            "reversed-order",
            "line-lost",
            "negative-remainder",
        ]
    ) {
        assert_named(bug, with(part, &[bug]));
    }
    for part in [1, 2] {
        assert_named("line-lost", with(part, &["first-line-lost"]));
        assert_named("off-by-one", with(part, &["plus=1"]));
        assert_named("off-by-one", with(part, &["plus=-1"]));
    }
}

#[test]
fn the_wrong_numbers() {
    assert_named("wrong-target", with(1, &["target=2020"]));
    assert_named("wrong-target", with(2, &["target=2019"]));
    assert_named("wrong-deck", with(2, &["wrong-deck"]));
    for times in [TIMES - 1, TIMES + 1] {
        assert_named("repeat-count", with(2, &[&format!("count={times}")]));
    }
}

#[test]
fn a_shift_that_keeps_32_signed_bits_leaves_one_shuffle() {
    let lines = generated(1);
    let answer = with(2, &["count-shifted"]).answer(&crate::text(&lines));
    assert_eq!(
        names(&lines, Part::Two, answer.try_into().unwrap()),
        ["repeat-count", "count-truncated"]
    );
}

#[test]
fn one_shuffle_too_many_is_a_suspect_here_as_it_is_in_the_lessons() {
    let (lines, bugs) = (generated(1), ["one-too-many"]);
    let answer =
        Program { numbers: [10_007, 1, 2020], ..with(2, &bugs) }.answer(&crate::text(&lines));
    let verdict =
        question(Part::Two, 10_007, 1, 2020).check(&lines, answer.to_string().parse().unwrap());
    assert_eq!(verdict.unwrap().mistakes[0].name, "repeat-count");
}

#[test]
fn the_wrong_arithmetic() {
    assert_named("stale-multiplier", with(2, &["stale-multiplier"]));
    let widths = [Width::Long, Width::Unsigned, Width::Double];
    for (width, power) in iproduct!(widths, [Power::LowBit, Power::Series]) {
        assert_named("overflow", Program { widths: [Width::Big, width], power, ..with(2, &[]) });
    }
    for width in [Width::Long, Width::Double] {
        let signed = Program { widths: [width; 2], keeps_sign: true, ..with(2, &[]) };
        assert_named("overflow", signed);
        assert_named("overflow", Program { bugs: &["wrapped-at-last"], ..signed });
    }
}

#[test]
fn the_wrong_division() {
    let divides = Program { lines: Lines::TwoCards, ..with(2, &["increment-divided"]) };
    assert_named("increment-divided", divides);
    let named = |input: &str, cards, answer: &str| {
        let verdict =
            question(Part::Two, cards, 1, 2020).check(&parse(input), answer.parse().unwrap());
        verdict.unwrap().mistakes.iter().map(|mistake| mistake.name.clone()).collect_vec()
    };
    for answer in ["288", "288.57142857142856"] {
        assert_eq!(named("deal with increment 7", 10_007, answer), ["increment-divided"]);
    }
    assert!(named("cut 3", 10_007, "2020").contains(&"multiplier-one".to_owned()));
    let by_fermat = Program { numbers: [10_000, 1, 2020], fermat: true, ..with(2, &[]) };
    let by_fermat = by_fermat.answer("deal with increment 7\n").to_string();
    assert_eq!(named("deal with increment 7", 10_000, &by_fermat).last().unwrap(), "not-prime");
}

#[test]
fn the_learners_right_answer_is_right() {
    let lines = generated(1);
    for (number, part) in (1..).zip(BOTH) {
        let answer = with(number, &[]).answer(&crate::text(&lines));
        let verdict = check(&lines, part, answer.try_into().unwrap()).unwrap();
        assert!(verdict.is_right() && verdict.mistakes.is_empty());
        assert_eq!(verdict.to_string(), format!("Right: that is the answer to part {part}.\n"));
    }
}

#[test]
fn every_mistake_that_matches_is_named_and_no_other() {
    let lines = parse("cut -5");
    assert_eq!(
        names(&lines, Part::One, 2014),
        ["swapped-question", "cut-direction", "cut-sign-lost"]
    );
    assert!(check(&lines, Part::One, 2014).unwrap().to_string().contains("3 known mistakes each"));
    // Reversing one line changes nothing, so it cannot be the mistake in a right answer.
    assert_eq!(names(&lines, Part::One, 2024), [""; 0]);
    // Dividing by `a - 1 = 0` leaves 2020, and that is no overflow.
    assert_eq!(names(&lines, Part::Two, 2020), ["line-lost", "count-as-deck", "multiplier-one"]);
}

#[test]
fn the_words_carry_the_puzzles_numbers() {
    let verdict = check(&parse("cut 5"), Part::One, 2015).unwrap();
    let expected = "This is the position of card 2020. Part 1 asks about card 2019.";
    assert!(text(&verdict.mistakes[0].blocks).starts_with(expected));
}

#[test]
fn extreme_inputs_and_answers_get_a_verdict() {
    let lines = parse(
        "cut -9223372036854775808\ndeal with increment 18446744073709551615\n\
         cut 9223372036854775807\ndeal with increment 1",
    );
    for part in BOTH {
        for (answer, side) in [(i64::MIN, "too low"), (i64::MAX, "too high")] {
            assert!(check(&lines, part, answer).unwrap().to_string().contains(side));
        }
    }
    // Part 1's deck cannot be replayed with this increment.
    assert_eq!(names(&parse("deal with increment 10007"), Part::Two, 7), [""; 0]);
}

#[test]
fn answers_are_read_as_programs_print_them() {
    let verdict =
        |text: &str| Some(Question::from(Part::One).check(&parse("cut 19"), text.parse().ok()?));
    for text in ["2000n", "2000L", "2000.0", "2000.", " +2,000\n", "2_000ULL", "2.0E3", "20000e-1"]
    {
        assert!(verdict(text).unwrap().unwrap().is_right(), "{text}");
    }
    for text in [
        "[2000]",
        "Some(2000)",
        "Ok(Some(2000))",
        "Part 1: 2000",
        "Part 1: 2000 (2 ms)",
        "'2 000'",
        "answer 2000",
        "Answer: 2000.",
        "2\u{202f}000",
    ] {
        assert!(verdict(text).unwrap().unwrap().is_right(), "{text}");
    }
    assert!(!"12x".parse::<Answer>().unwrap_err().to_string().contains("comma"));
    for text in ["", "-", "12x", "0x10", "1e999", "nano"] {
        assert!(verdict(text).is_none(), "{text}");
    }
    for (text, words) in [
        ("Part 1: 5\nPart 2: 2000", "Wrong: "),
        ("7\n5", "Unclear: "),
        ("7,5", "Unclear: "),
        ("79.805.664.230.984", "Unclear: "),
        ("AssertionError: 2001 != 2000", "Unclear: "),
        ("2000 5", "Unclear: "),
        ("Part 2: 2000", "labelled as the result of part 2"),
    ] {
        let verdict = verdict(text).unwrap().unwrap();
        assert!(!verdict.is_right() && verdict.to_string().contains(words), "{text}: {verdict}");
    }
    let hints = [
        "not a number",
        "An exponent",
        "A fraction",
        "too high for this deck, whose positions are 0 to 10006",
        "too low for this deck",
        "no such card",
        "after 0 shuffles",
    ];
    for (text, expected) in [
        ("NaN", &[0][..]),
        ("undefined", &[0]),
        ("-Infinity", &[0]),
        ("1.2e+14", &[1, 3]),
        ("1.234E3", &[]),
        ("2000.5", &[2]),
        ("10006", &[]),
        ("10007", &[3]),
        ("0", &[]),
        ("-8007", &[4]),
        ("-1", &[4, 5]),
        ("2019", &[6]),
    ] {
        let verdict = verdict(text).unwrap().unwrap();
        let report = verdict.to_string();
        let given = hints.iter().positions(|hint| report.contains(hint)).collect_vec();
        assert!(!verdict.is_right() && given == expected && !report.contains("2000"), "{report}");
    }
}

#[test]
fn with_no_match_the_cases_come_first() {
    let verdict = check(&generated(1), Part::Two, 123_456_789).unwrap();
    let advice = verdict.to_string().replace('\n', " ");
    assert!(advice.contains("119315717514047 cards, 101741582076661 shuffles and the target 2020"));
    assert_eq!(verdict.next, [Next::Cases(Part::Two), Next::Compare(Part::Two)]);
}

#[test]
fn a_rounded_right_answer_is_neither_too_high_nor_too_low() {
    let report = |answer: &str| {
        Question::from(Part::Two)
            .check(&generated(2019), answer.parse().unwrap())
            .unwrap()
            .to_string()
    };
    for rounded in ["1.10187418166e+14", "1.1019e14"].map(report) {
        assert!(
            rounded.contains("right answer rounds to") && !rounded.contains(" too "),
            "{rounded}"
        );
    }
    assert!(report("1.10187418165e+14").contains("too low"));
}

#[test]
fn a_number_that_may_be_the_other_parts_is_asked_about() {
    let lines = generated(2019);
    for answer in [3475, 684] {
        let verdict = check(&lines, Part::Two, answer).unwrap();
        assert_eq!(verdict.next[0], Next::OtherPart(Part::One));
        assert_eq!(verdict.answers_the_other_part, answer == 3475);
        assert!(verdict.to_string().contains("Is this part 1?"));
    }
    let verdict = check(&lines, Part::One, 110_187_418_166_276).unwrap();
    assert_eq!(verdict.next, [Next::OtherPart(Part::Two)]);
}

#[test]
fn a_number_that_every_input_can_give_is_no_evidence() {
    for (answer, words) in [(0, "0 usually"), (1, "1 usually"), (2020, "number in the question")] {
        let verdict = check(&generated(7), Part::Two, answer).unwrap();
        assert!(verdict.mistakes.is_empty(), "{verdict}");
        assert!(verdict.to_string().contains(words), "{verdict}");
    }
}

#[test]
fn a_fraction_matches_only_a_mistake_that_divides() {
    let named = |text: &str| {
        Question::from(Part::One)
            .check(&parse("cut 19"), text.parse().unwrap())
            .unwrap()
            .mistakes
            .len()
    };
    assert_eq!(["2038", "2038.5"].map(named), [2, 0]);
}

#[test]
fn mistakes_that_make_no_sense_for_the_numbers_are_left_out() {
    let lines = parse("cut 6\ndeal with increment 7\ndeal into new stack");
    let all_names = |cards: u64, times| {
        let question = question(Part::Two, cards, times, 0);
        let verdicts = (0..cards).map(|it| question.check(&lines, it.to_string().parse().unwrap()));
        let verdicts: Vec<_> = verdicts.try_collect().unwrap();
        assert!(verdicts.iter().all(|it| !it.to_string().contains("set of known")));
        assert!(verdicts.iter().all(|it| !it.to_string().contains("position -1")));
        verdicts.into_iter().flat_map(|it| it.mistakes).map(|it| it.name).join(" ")
    };
    let (once, often) = (all_names(10, 1), all_names(101, 13));
    for word in ["overflow", "deck", "wrong-part", "wrong-count", "truncated"] {
        assert!(!once.contains(word) && !often.contains(word), "{word}");
    }
    for word in ["series", "top-bit", "stale"] {
        assert!(!once.contains(word) && often.contains(word), "{word}");
    }
}

#[test]
fn any_question_gets_a_true_verdict() {
    let sizes = [1, 2, 3, 10, 1 << 20, 1_000_000_007, (1 << 47) - 1, 1 << 47, u64::MAX];
    for (cards, times) in iproduct!(sizes, [0, 1, 2, u64::MAX]) {
        let lines = slam_solver::generate(cards, 1).unwrap().take(3).collect_vec();
        let all = Shuffle::new(&lines, cards).unwrap().repeat(times);
        let right = all.position_of(Card(cards - 1)).unwrap().0;
        let is_right = |answer: String| {
            let question = question(Part::One, cards, times, cards - 1);
            question.check(&lines, answer.parse().unwrap()).unwrap().is_right()
        };
        assert!(is_right(right.to_string()) && !is_right((right + 1).to_string()));
    }
}

#[test]
fn the_length_is_limited() {
    let lines = parse(&"cut 1\n".repeat(10_001));
    assert!(check(&lines[1..], Part::One, 0).is_ok());
    assert_eq!(
        format!("{:?}", check(&lines, Part::One, 0).unwrap_err()),
        "this takes up to 10000 techniques, and the input has more"
    );
}

fn random_answers_to_part_2_get_no_diagnosis(grid: Grid) {
    let (cases, rng_seed) = (grid.either(5, 40), RngSeed::Fixed(22));
    let config =
        ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() };
    proptest!(config, |(seed in any::<u64>(), answer in -LARGE..LARGE)| {
        let lines = generated(seed);
        let verdict = check(&lines, Part::Two, answer)?;
        let too_high = answer > Part::Two.answer(&lines)?.cast_signed();
        prop_assert!(verdict.mistakes.is_empty());
        prop_assert_eq!(verdict.to_string().contains("too high"), too_high);
    });
}

on_both_grids!(random_answers_to_part_2_get_no_diagnosis);
