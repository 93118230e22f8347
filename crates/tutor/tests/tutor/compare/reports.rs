//! What the report says.

use std::fs;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slam_learner::{Lines, Power, Program, Stage};
use slam_tutor::{Difference, LessonId, Next, Part, Shuffle, Technique, compare};

use super::{STYLES, log, names, selected};
use crate::{generated, parse, part, text};

const SHORT: &str = "cut 19\n\ndeal with increment 3\ncut 500\ndeal into new stack\ncut -7";

#[track_caller]
fn report(log: &str) -> String {
    compare(&parse(SHORT), Part::One, log).unwrap().to_string()
}

/// The report for the bundled sample, on one line.
fn on_the_sample(number: u8, log: &str) -> String {
    let report = compare(&generated(2019), part(number), log).unwrap().to_string();
    report.split_whitespace().join(" ")
}

#[test]
fn the_sample_logs_get_their_verdicts() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tutor/logs");
    for row in include_str!("../logs/verdicts.tsv").lines().skip(1) {
        let (name, number, verdicts) = row.split('\t').collect_tuple().unwrap();
        let log = fs::read_to_string(format!("{folder}/{name}")).unwrap();
        let comparison = compare(&generated(2019), part(number.parse().unwrap()), &log).unwrap();
        let verdict = comparison.difference.to_string();
        assert!(verdicts.split(" or ").contains(&&*verdict), "{name}: {comparison}");
    }
}

#[test]
fn the_report_shows_the_step_their_value_and_ours() {
    let expected = "\
Your rows seem to follow one position forward. They are right as far as line 3.

First difference: line 4

That step should do line 4 of the input, cut 500. This line of your log has it:

 3 | pos=5501 \\u{202e}<b>

Mod n = 10007, your position is 5501, and the right one is 5500.

  (1 * 6000 - 500) mod 10007 = 5500

If your rows hold what they seem to, then with each step redone from the row
before it, these are off in the first 5 rows: 1 of 3 cuts. The others fit.
";
    let log = "pos=2000\npos=\u{1b}(B\u{1b}[m6000\r\npos=5501 \u{202e}<b>\npos=4505\npos=4512\n";
    assert_eq!(report(log), expected);
}

#[test]
fn the_answer_is_never_shown() {
    for (log, words) in [
        ("2000\n6000\n5500\n4506\n4499\n", "should give the answer"),
        ("4506\n4513\n777\n", "as Part 1: NUMBER"),
        ("2000\n6000\n5500\n4506\n-5494\nanswer: -5494", "negative-remainder"),
    ] {
        let report = report(log).replace('\n', " ");
        assert!(report.contains(words) && !report.contains("4513"), "{report}");
    }
}

#[test]
fn a_wrong_step_that_would_show_the_answer_hides_it() {
    // The last two lines cancel, so the answer, 4506, is also the position two lines earlier.
    let lines =
        parse("cut 19\ndeal with increment 3\ncut 500\ndeal into new stack\ncut 900\ncut -900");
    let early =
        compare(&lines, Part::One, "2000\n6000\n5500\n4507\n3607\n4507\n").unwrap().to_string();
    assert!(early.contains("Your position is 4507. The right one would give the answer away."));
    assert!(!early.contains("4506"), "{early}");

    let beside = report("2000\n6000\n5500\n4506\n4513\n4513 is Part 1: 777\n");
    assert!(beside.contains("| (hidden) is Part 1: 777") && !beside.contains("4513"), "{beside}");
}

#[test]
fn a_number_that_is_called_the_answer_counts_after_right_rows() {
    let rows = "2000\n6000\n5500\n4506\n4513\n";
    let two = Part::Two.answer(&parse(SHORT)).unwrap();
    for (end, verdict) in [
        ("answer 777", "answer"),
        ("Part 1: 777\nPart 2: 4513", "answer"),
        ("answer 777\nanswer 888", "unknown"),
        ("Result: 777", "answer"),
        ("777", "unknown"),
        ("answer None", "answer"),
        ("Traceback (most recent call last):", "unknown"),
        ("Part 2: 777", "none"),
        (&format!("answer {two}"), "none"),
        ("answer 777\nanswer 4513", "none"),
    ] {
        let comparison = compare(&parse(SHORT), Part::One, &format!("{rows}{end}\n")).unwrap();
        assert_eq!(comparison.difference.to_string(), verdict, "{end}: {comparison}");
    }
}

#[test]
fn a_row_of_euclids_algorithm_is_no_wrong_map() {
    let report = on_the_sample(2, "1 14379777018805 -1\n7 4277501363607 8\n");
    assert!(report.contains("First difference: unknown"), "{report}");
}

#[test]
fn lines_in_the_wrong_order_are_described_in_one_way() {
    for seed in 0..20 {
        let (lines, program) = (generated(seed), Program::all(2)[0]);
        let printed = Program { bugs: &["reversed-order"], ..program }.run(&text(&lines));
        let rows = log(0, "", &selected(&printed, |stage| matches!(stage, Stage::Line(_))));
        let report = compare(&lines, Part::Two, &rows).unwrap().to_string().replace('\n', " ");
        let summary = "to undo each line rightly, but in the wrong order: from the first down.";
        assert!(report.contains(summary) && report.contains("That step should undo"), "{report}");
        assert!(!report.contains("forward") && !report.contains("are off"), "{report}");
    }
}

#[test]
fn a_right_log_of_the_other_part_is_asked_about() {
    let lines = generated(2019);
    for (number, other) in [(1, Part::Two), (2, Part::One)] {
        let rows = log(0, "", &Program::all(number)[0].run(&text(&lines)));
        let comparison = compare(&lines, other, &rows).unwrap();
        assert_eq!(comparison.next[0], Next::OtherPart(part(number)), "{comparison}");
        assert!(comparison.to_string().contains(&format!("Is this part {number}?")));
    }
    assert!(!on_the_sample(2, "123456 567890").contains("Is this part"));
}

#[test]
fn a_faulty_log_of_part_1_is_asked_about_and_gives_nothing_away() {
    let lines = generated(2019);
    let all = Shuffle::new(&lines, Part::Two.cards()).unwrap().repeat(Part::Two.times());
    let secrets = [all, all.inverse()].map(|map| [map.multiplier(), map.offset()]).concat();
    let bugs = ["cut-direction", "stack-off-by-one", "one-digit", "swapped-question"];
    for (program, bug) in iproduct!(Program::all(1), bugs) {
        let printed = Program { bugs: &[bug], ..program }.run(&text(&lines));
        let report = on_the_sample(2, &log(0, "", &printed));
        assert!(report.contains("Is this part 1?"), "{bug}: {report}");
        assert!(secrets.iter().all(|it| !report.contains(&it.to_string())), "{report}");
    }
}

#[test]
fn the_map_of_all_the_shuffles_is_never_printed() {
    let (lines, mut hidden) = (generated(2019), 0);
    let all = Shuffle::new(&lines, Part::Two.cards()).unwrap().repeat(Part::Two.times());
    let programs = Program::all(2).into_iter().filter(|it| it.power == Power::Series);
    for (program, bug) in iproduct!(programs, ["", "offset-odd", "inverse-offset"]) {
        let printed = Program { bugs: &[bug], ..program }.run(&text(&lines));
        for theirs in (101..printed.len()).map(|end| log(2, "", &printed[..end].to_vec())) {
            let report = on_the_sample(2, &theirs);
            let mut secrets = [all, all.inverse()].into_iter().map(|map| map.offset().to_string());
            assert!(secrets.all(|it| theirs.contains(&it) || !report.contains(&it)), "{report}");
            hidden += usize::from(report.contains("give the answer away"));
        }
    }
    assert!(hidden > 0);
}

#[test]
fn one_shuffle_too_many_with_no_label_is_not_called_right() {
    let lines = generated(2019);
    for program in Program::all(2).into_iter().step_by(5) {
        let printed = Program { bugs: &["one-too-many"], ..program }.run(&text(&lines));
        let ends = selected(&printed, |stage| matches!(stage, Stage::Map | Stage::Answer));
        assert!(on_the_sample(2, &log(0, "", &ends)).contains("First difference: unknown"));
    }
}

#[test]
fn without_proof_the_frontier_is_stated() {
    for (log, expected) in [
        ("", ["unknown", "The log is empty."]),
        ("oops", ["unknown", "After each line of the input, print"]),
        ("2000\n6000\n5500\n", ["unknown", "line 5 should give position 4506"]),
        ("2000\n6000\n5500\n4507\n", ["unknown", "line 5 should give position 4506"]),
        ("2000\n6000\n5500\nNaN\nNaN\n", ["unknown", "as far as line 4"]),
        ("answer: 77\n", ["unknown", "is not the answer"]),
        ("answer: 45", ["unknown", "No number is proved wrong"]),
        ("answer: 5e3\n", ["unknown", "No number is proved wrong"]),
        ("2000\n6000\n", ["unknown", "If the program has a result"]),
        ("2000\n6000\n5500\n4506\nanswer 4514", ["answer", "each of these gives"]),
        ("-5494\n", ["unknown", "outside the deck"]),
        ("2001\n6003\n5503\n4503\n4510\n", ["answer", "wrong-target"]),
    ] {
        let report = report(log).replace('\n', " ");
        let verdict = format!("First difference: {}", expected[0]);
        assert!(report.contains(&verdict) && report.contains(expected[1]), "{log}: {report}");
    }
    assert!(!report("11\n2345\n77\n912\n4001\n").contains("print the position"));
}

#[test]
fn the_answer_by_chance_in_a_wrong_row_is_not_reached() {
    let lines = generated(60);
    let printed = Program { bugs: &["stack-ignored"], ..Program::all(1)[1] }.run(&text(&lines));
    assert_eq!(printed[99].1[0], Part::One.answer(&lines).unwrap().into());
    let comparison = compare(&lines, Part::One, &log(0, "", &printed[..100].to_vec())).unwrap();
    let first_stack = lines.iter().find(|line| line.technique == Technique::NewStack).unwrap();
    assert_eq!(comparison.difference, Difference::Line(first_stack.number));
}

#[test]
fn a_labelled_result_is_not_excused_as_the_start_of_the_answer() {
    assert!(on_the_sample(2, "Part 2: 1").contains("This is not the answer: 1 | Part 2: 1"));
}

#[test]
fn a_log_with_no_result_line_is_asked_for_one_and_not_contradicted() {
    for rows in ["", "2000\n6000\n5500\n4506\n4513\n"] {
        let report = report(&format!("{rows}Card 2019 is at 4513")).replace('\n', " ");
        assert!(report.contains("difference: unknown") && report.contains("as Part 1: NUMBER"));
        assert!(!report.contains("does not end on") && !report.contains("not the answer"));
    }
}

#[test]
fn a_right_value_counts_in_full_even_at_a_common_technique() {
    let report = on_the_sample(2, "deal with increment 12 -> 39771905838184\n39771905841932\n");
    assert!(report.contains("right from the last line back to line 99"), "{report}");
}

#[test]
fn with_nothing_right_before_it_only_a_known_mistake_is_blamed() {
    assert!(on_the_sample(1, "a=5656 b=2005\nanswer 3482\n").contains("difference: unknown"));
    let input = text(&generated(2019));
    let printed = Program { bugs: &["cut-direction"], ..Program::all(2)[20] }.run(&input);
    let known = on_the_sample(2, &log(2, "", &selected(&printed, |stage| stage == Stage::Map)));
    assert!(known.contains("difference: lines") && known.contains("your b is"), "{known}");
}

#[test]
fn a_blank_last_line_is_not_taken_for_a_wrong_power() {
    let lines = generated(7);
    let input = text(&lines) + "deal into new stack\n";
    let programs = Program::all(2).into_iter().filter(|it| it.lines == Lines::Offset);
    for program in programs {
        let comparison = compare(&lines, Part::Two, &log(2, &input, &program.run(&input))).unwrap();
        assert_eq!(comparison.difference, Difference::Unknown, "{comparison}");
        assert_eq!(names(&comparison), ["blank-line"], "{comparison}");
    }
}

#[test]
fn a_mistake_that_the_other_rows_rule_out_is_not_named() {
    let lines = generated(7);
    let printed = Program { bugs: &["cut-sign-lost"], ..Program::all(1)[0] }.run(&text(&lines));
    let comparison = compare(&lines, Part::One, &log(0, "", &printed)).unwrap();
    assert_eq!(names(&comparison), ["cut-sign-lost"], "{comparison}");
}

#[test]
fn before_a_right_result_no_row_is_said_to_be_the_last_right_one() {
    assert_eq!(
        report("2000\n6000\n5500\n77\n88\nPart 1: 4513"),
        "The log reaches the right answer.\n\nFirst difference: none\n"
    );
}

#[test]
fn an_error_in_the_log_is_pointed_out() {
    let report = on_the_sample(2, "5\n6\nattempt to multiply with overflow");
    assert!(report.contains("too large for its type of number. Look at that first."), "{report}");
}

#[test]
fn a_result_that_is_labelled_with_its_part_is_not_asked_about() {
    assert!(on_the_sample(2, "answer 1234").contains("Is this part 1?"));
    assert!(!on_the_sample(2, "Part 2: 1234").contains("Is this part"));
}

#[test]
fn right_rows_of_part_1_above_a_result_of_part_2_are_called_that() {
    let rows = log(2, "", &Program::all(1)[0].run(&text(&generated(2019))));
    assert!(on_the_sample(2, &format!("{rows}Part 2: 0")).contains("has right steps of part 1"));
}

#[test]
fn right_rows_of_part_1_are_never_counted_as_off_in_part_2() {
    let input = text(&generated(2019));
    let stale = Program { bugs: &["stale-multiplier"], ..Program::all(2)[20] }.run(&input);
    let rounds = log(2, "", &selected(&stale, |it| !matches!(it, Stage::Line(_))));
    for (program, part_2) in iproduct!(Program::all(1), [&rounds, "Part 2: 0"]) {
        let rows = log(2, "", &selected(&program.run(&input), |it| matches!(it, Stage::Line(_))));
        let report = on_the_sample(2, &(rows + part_2));
        assert!(!report.contains("are off") && !report.contains("should give"), "{report}");
    }
}

#[test]
fn a_broken_technique_is_counted_and_no_overflow_is_guessed() {
    let report = on_the_sample(2, include_str!("../logs/plain-division.log"));
    assert!(report.contains("rows: all 13 increments. The others") && !report.contains("overflow"));
}

#[test]
fn a_count_of_steps_says_which_rows_it_is_about() {
    let report = report("2000\n6000\n5501\n4505\n77").replace('\n', " ");
    assert!(report.contains("off in the first 4 rows: 1 of 2 cuts"), "{report}");
}

#[test]
fn rows_of_part_1_are_not_credited_with_a_map() {
    for program in Program::all(1) {
        let report = on_the_sample(1, &log(2, "", &program.run(&text(&generated(2019)))));
        assert!(!(report.contains("One pass") && report.contains("the map")), "{report}");
    }
}

#[test]
fn an_early_step_of_a_pair_needs_a_known_mistake() {
    let run = |bug| {
        let (input, bugs) = (text(&generated(2019)), [bug]);
        let printed = Program { bugs: &bugs, ..Program::all(1)[1] }.run(&input);
        on_the_sample(1, &log(0, "", &selected(&printed, |it| matches!(it, Stage::Line(_)))))
    };
    assert!(run("cut-direction").contains("difference: line 1 "));
    let report = run("negative-cut-short");
    assert!(report.contains("difference: unknown") && report.contains("of 43 cuts. The others"));
    assert!(!report.contains("proved wrong"), "{report}");
}

#[test]
fn a_wrong_round_is_quoted_and_no_formula_is_assumed() {
    let input = text(&generated(2019));
    let run = |index: usize, bug| {
        on_the_sample(
            2,
            &log(2, "", &Program { bugs: &[bug], ..Program::all(2)[index] }.run(&input)),
        )
    };
    let doubling = run(20, "stale-multiplier");
    assert!(doubling.contains("| round(0): ") && doubling.contains(") mod n = "), "{doubling}");
    let series = run(23, "offset-odd");
    assert!(series.contains("| repeated: ") && !series.contains(") mod n = "), "{series}");
    assert!(doubling.contains("your b is") && series.contains("Your B is"), "{series}");
}

#[test]
fn a_right_log_that_stops_short_is_told_from_one_that_does_not() {
    let (lines, programs) = (generated(1), Program::all(2));
    for (index, rows, difference, next) in [
        (0, 50, Difference::Unknown, Some(Next::Cases(Part::Two))),
        (0, 100, Difference::Unknown, Some(Next::Lesson(LessonId::OneMap))),
        (20, 100, Difference::Unknown, Some(Next::Lesson(LessonId::Repeat))),
        (20, 200, Difference::None, None),
    ] {
        let mut printed = programs[index].run(&text(&lines));
        printed.truncate(rows);
        for style in (0..STYLES).filter(|&style| rows == 50 || style == 2) {
            let it = compare(&lines, Part::Two, &log(style, &text(&lines), &printed)).unwrap();
            let found = (it.difference, it.next.first().copied());
            assert_eq!(found, (difference, next), "{style}: {it}");
            assert!(it.to_string().contains("Your rows seem"), "{style}: {it}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() })]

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
