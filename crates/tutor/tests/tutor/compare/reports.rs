//! What the report says.

use std::fs;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slam_learner::{Program, SMALL};
use slam_tutor::{Comparison, Difference, Next, Part, check, compare};

use super::{as_top_cards, log, names, programs, said, whole_log};
use crate::{generated, parse, part, text};

/// Card 2019 goes to 2000, 6000, 5500, 4506 and 4513.
const SHORT: &str = "cut 19\n\ndeal with increment 3\ncut 500\ndeal into new stack\ncut -7";

fn short(log: &str) -> Comparison {
    compare(&parse(SHORT), Part::One, log).unwrap()
}

#[test]
fn the_sample_logs_get_their_verdicts() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tutor/logs");
    for row in include_str!("../logs/verdicts.tsv").lines().skip(1) {
        let (name, number, verdicts, _) = row.split('\t').collect_tuple().unwrap();
        let log = fs::read_to_string(format!("{folder}/{name}")).unwrap();
        let comparison = compare(&generated(2019), part(number.parse().unwrap()), &log).unwrap();
        let verdict = comparison.difference.to_string();
        assert!(verdicts.split(" or ").contains(&&*verdict), "{name}: {comparison}");
    }
}

#[test]
fn the_report_shows_the_row_before_the_technique_their_row_and_ours() {
    let expected = "\
First difference: line 4

In each row from line 1 to line 100 of the log, the last two numbers were read
as a and b, where card x is now at position a*x + b. Nothing else in a row was
checked.

If that is what they hold, the first wrong row is the one that should do line 4
of the input, deal with increment 25. Numbers count modulo 10007:

     your row before  your row (log line 4)  the right row
  a               64                     25           1600
  b             8892                   2146           2146

At 41 of the 42 increments, your row does not follow from the one before. At
the other techniques, every row does.

Your result, 6212, is not the answer to part 1.

It is too high, and no known mistake explains that number.
";
    let comparison = compare(&generated(2019), Part::One, include_str!("../logs/only-a-wrong.log"));
    assert_eq!(comparison.unwrap().to_string(), expected);
}

#[test]
fn top_cards_are_spoken_of_as_cards_and_their_line_as_done() {
    let (lines, input) = (generated(2019), text(&generated(2019)));
    let printed = Program { bugs: &["stack-off-by-one"], ..programs()[2] }.run(&input);
    let comparison =
        compare(&lines, Part::One, &log(6, &input, &as_top_cards(&printed, SMALL))).unwrap();
    let said = said(&comparison);
    assert!(said.contains("read as the top cards") && said.contains("should do line 6 "), "{said}");
    assert!(said.contains("top card 5786 5786 426 2nd 1139 426 5073"), "{said}");
    assert!(!said.contains("undo") && !said.contains("offset"), "{said}");
}

#[test]
fn part_2_run_forwards_is_told_that_the_question_is_the_opposite() {
    let (lines, input) = (generated(2019), text(&generated(2019)));
    let log = whole_log(0, &input, Program { bugs: &["swapped-question"], ..programs()[3] });
    let comparison = compare(&lines, Part::Two, &log).unwrap();
    let said = said(&comparison);
    assert_eq!(names(&comparison), ["swapped-question"]);
    assert!(said.contains("position of card 2020") && said.contains("asks the opposite question"));
    assert!(!said.contains("rightly") && !said.contains("after the lines"), "{said}");
}

#[test]
fn each_row_of_the_rule_gives_its_verdict() {
    for (log, verdict) in [
        ("2000\n77\n88\nPart 1: 4513", "none"),
        ("2000\n6000\n5501\n4505\n4512", "line 4"),
        ("2001\n6003\n5504\n4502\n4509", "line 1"),
        ("2000\n6000\n5500\n4506\n4513\nPart 1: 777", "answer"),
        ("2000\n6000\n5500\n4506\n4513\nPart 1: None", "answer"),
        ("2000\n6000\n5500\n4506\n4513\nIt is at 777", "unknown"),
        // Off at two techniques, at the first row, at the last, and at both of those.
        ("2000\n6001\n5502\n4504\n4511\nPart 1: 4511", "unknown"),
        ("2001\n6003\n5503\n4503\n4510\nPart 1: 4510", "unknown"),
        ("2019\n2000\n6000\n5500\n4506\nPart 1: 777", "unknown"),
        ("2001\n6003\n5503\n4503\nPart 1: 777", "unknown"),
        // A fault in the second cut, in rows that start from 0 or 1, and are not the target's.
        ("9988\n9950\n9451\n555\n562", "unknown"),
        ("9989\n9953\n9454\n552\n559", "unknown"),
        ("2000 6000 5501 4505 4512", "unknown"),
        ("2000\n6000\n5500.5\n4505.5\n4512.5", "unknown"),
    ] {
        assert_eq!(short(log).difference.to_string(), verdict, "{log}");
    }
}

#[test]
fn an_input_with_one_technique_alone_cannot_show_that_stray_numbers_are_rows() {
    let comparison = compare(&parse("cut 1\ncut 2\ncut 3"), Part::One, "7\n8\n9").unwrap();
    assert_eq!(comparison.difference, Difference::Unknown);
}

#[test]
fn a_number_after_the_word_cut_is_an_echo_only_if_the_input_has_that_cut() {
    let log = "cut 19\nafter the cut 2,000\n6,000\ncut 500\nafter the cut 5,501\n4,505\n4,512";
    assert_eq!(short(log).difference, Difference::Line(4));
}

#[test]
fn a_wrong_result_gets_the_causes_of_check_under_every_verdict() {
    let causes = check(&parse(SHORT), Part::One, 4514).unwrap().mistakes;
    let causes = causes.iter().map(|mistake| mistake.name.as_str()).collect_vec();
    assert!(causes.contains(&"off-by-one"));
    for rows in ["", "2000\n6000\n5500\n4506\n4513\n", "2000\n6000\n5499\n4507\n4514\n"] {
        let comparison = short(&format!("{rows}Part 1: 4514"));
        assert!(said(&comparison).contains("Your result, 4514, is not the answer"), "{comparison}");
        assert_eq!(names(&comparison), causes);
    }
}

#[test]
fn a_mistake_that_gives_the_rows_and_the_result_is_described_once() {
    let (lines, input) = (generated(7), text(&generated(7)));
    let log = whole_log(0, &input, Program { bugs: &["cut-direction"], ..programs()[0] });
    let comparison = compare(&lines, Part::One, &log).unwrap();
    assert_eq!(names(&comparison), ["cut-direction"]);
    assert!(said(&comparison).ends_with("gives exactly that number too."), "{comparison}");
}

#[test]
fn unknown_says_how_far_the_rows_are_right_and_what_to_do() {
    let comparison = short("hello\n2000\n6000\n5500\nNaN\n");
    let report = said(&comparison);
    assert!(
        report.contains("from line 2 to line 4 of the log") && report.contains("as far as line 4")
    );
    assert!(report.contains("print one row after each line") && report.contains("Part 1: NUMBER"));
    assert_eq!(comparison.next, [Next::Cases(Part::One)]);
    assert!(!said(&short("7\n2000\n8")).contains("as far as"));
    assert_eq!(short("Part 2: 5").next[0], Next::OtherPart(Part::Two));
}

#[test]
fn a_right_row_that_would_show_the_answer_is_hidden() {
    // The last two lines cancel, so the answer, 4506, is also the position two lines earlier.
    let lines =
        parse("cut 19\ndeal with increment 3\ncut 500\ndeal into new stack\ncut 900\ncut -900");
    let report = said(&compare(&lines, Part::One, "2000\n6000\n5500\n4507\n3607\n4507\n").unwrap());
    assert!(report.contains("5500 4507 (not shown)") && !report.contains("4506"), "{report}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gets_a_report_that_stays_text(
        length in 0_usize..6,
        log in "(-?[0-9]{1,25}|2000|6000|1 0|[-−+.,_ e\n\r\u{1b}é\\[]|NaN|answer|cut ){0,60}",
        number in 1_u8..=2,
    ) {
        let extreme = "cut -9223372036854775808\ndeal with increment 18446744073709551615\n";
        let lines = parse(&format!("cut 19\ndeal with increment 3\n{extreme}deal into new stack"));
        let report = compare(&lines[..length], part(number), &log)?.to_string();
        prop_assert!(report.contains("First difference: ") && !report.contains(['\x1b', '\r']));
    }
}
