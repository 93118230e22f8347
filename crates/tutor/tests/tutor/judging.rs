//! Which number is a program's result, and what is said of a wrong one.

use itertools::Itertools;
use slam_tutor::{Card, Case, Ending, Part, Shuffle, Trace, Trial, lessons, text};

use crate::parse;

/// A new stack, which takes card 2019 to 7987.
fn first_case() -> Case {
    lessons().swap_remove(0).cases.swap_remove(0)
}

fn said(judgement: &slam_tutor::Judgement) -> String {
    text(&judgement.blocks).split_whitespace().join(" ")
}

/// Fills in one of `outputs.tsv`, as a right program would whose other part keeps its constants.
fn filled(template: &str, case: &Case) -> String {
    let (lines, question) = (parse(&case.input), case.question);
    let result = |part: Part| match part {
        _ if part == question.part => case.expected.to_string(),
        _ => part.answer(&lines).unwrap().to_string(),
    };
    let trace = Trace::new(&lines, 10_007, Some(Card(2019))).unwrap();
    let deck = Shuffle::new(&lines, 10_007).unwrap().window(slam_tutor::Position(0), None);
    let mut output = template.replace("\\n", "\n").replace("\\t", "\t");
    if output.contains("<deck>") {
        output = output.replace("<deck>", &deck.unwrap().join(" "));
    }
    output
        .replace("<rows>", &trace.rows().iter().map(|row| row.position).join("\n"))
        .replace("<1>", &result(Part::One))
        .replace("<2>", &result(Part::Two))
        .replace("<3>", &(case.expected + 5).to_string())
}

#[test]
fn each_way_of_printing_gets_its_verdict_in_every_case() {
    let cases = lessons().into_iter().flat_map(|lesson| lesson.cases).collect_vec();
    for row in include_str!("outputs.tsv").lines().skip(1) {
        let (verdict, template) = row.split_once('\t').unwrap();
        for case in &cases {
            let passed = case.judge(&filled(template, case), |_| None).passed;
            assert_eq!(passed, verdict == "pass", "{template}: {}", case.description);
        }
    }
}

#[test]
fn a_result_may_be_spelled_and_labelled_in_many_ways() {
    for output in [
        "7987",
        "Part 1: 7,987\r\nPart 2: 5\r\nbye\r\n\r\n",
        "2019 -> Some(7987).",
        "\u{1b}[1m7987\u{1b}(B\u{1b}[m (0.2 ms)",
        "[2019,7987]",
        "7 987",
        "Part 1: 7 987",
        "position = 7 987",
        "7987n",
        "7987.0",
        "7987\n1\n2\n3\n4\n5\n6\n7\n8\n9",
        "Part 2: 5, part 1: 7987",
        "{\"part1\": 7987, \"part2\": 5}",
        "The answer is 7987.\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10",
        "7987\nPart 1: None",
        "skipping part 2\n7987",
        "Part 2 answer: 5\n7987",
        "answer: 12\nthen a cut\nCard 2019 ends at 7987",
    ] {
        assert!(first_case().judge(output, |_| None).passed, "{output}");
    }
    for output in [
        "Part two: 7987",
        "star 2 = 7987",
        "TASK_2 7987",
        "--- Part 2 ---\n\n7987",
        "Part 1: 5, part 2: 7987",
        "Part 1: 5\n7987",
        "7987\nThe solution is -5.",
        "7987\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10",
    ] {
        let judgement = first_case().judge(output, |_| None);
        assert!(said(&judgement).starts_with("The expected number is in the output"), "{output}");
    }
}

#[test]
fn a_wrong_result_gets_one_true_description() {
    for (output, words) in [
        ("", "no result"),
        ("7987.5", "A fraction"),
        ("-2020", "negative-remainder"),
        ("17994", "missing-remainder"),
        ("NaN", "not a number"),
        ("7988\nday 22", "stack-off-by-one"),
        ("Card 2019 is at 7000", "None of the mistakes"),
        ("Part 1: 7988\nPart 2: 7987", "stack-off-by-one"),
    ] {
        let said = said(&first_case().judge(output, |_| None));
        assert!(said.contains(words) && !said.contains(" too high"), "{output}: {said}");
        assert_eq!(said.contains("-remainder"), words.ends_with("-remainder"), "{said}");
    }
}

#[test]
fn a_remainder_is_called_negative_only_if_that_fits_every_result() {
    let cases = lessons().swap_remove(0).cases;
    let judged = |laps: [i64; 2]| {
        let trials = cases.iter().zip(laps).map(|(case, laps)| {
            let result = case.expected.cast_signed() + laps * 10_007;
            Trial::new(case, &result.to_string(), Ending::Finished)
        });
        let trials = trials.collect_vec();
        said(&trials[0].judge(&trials))
    };
    assert!(judged([-1, 0]).contains("negative-remainder"));
    assert!(judged([-1, 12]).contains("missing-remainder"));
}

#[test]
fn a_result_that_is_also_another_number_is_not_called_missing() {
    // Part 1's answer for this case is 7987, and the targets are 2019 and 2020.
    let case = lessons().swap_remove(3).cases.swap_remove(0);
    for (output, ending) in [
        ("Part 1: 7987\nPart 2: 7987", Ending::Finished),
        ("7987\n2020", Ending::Finished),
        ("Card at index 2020 is 2020", Ending::Crashed),
        ("Card at index 2020 is 2019", Ending::Crashed),
    ] {
        let said = said(&Trial::new(&case, output, ending).judge(&[]));
        assert!(!said.contains("no result") && !said.contains("none "), "{output}: {said}");
    }
    let unmoved = said(&Trial::new(&case, "7987\n2020", Ending::Finished).judge(&[]));
    assert!(unmoved.contains("stack-ignored"), "{unmoved}");
    assert!(!unmoved.contains("repeat-count") && !unmoved.contains("off-by-one"), "{unmoved}");
}

#[test]
fn rivals_are_said_to_differ_only_where_a_case_tells_them_apart() {
    let cases = lessons().swap_remove(0).cases;
    let off_by_one = Trial::new(&cases[0], "7988", Ending::Finished);
    let alone = said(&off_by_one.judge(&[]));
    assert!(alone.contains("same result: stack-off-by-one"), "{alone}");
    assert!(alone.contains("these 3 known") && alone.ends_with("other cases tell them apart."));

    let reversed = |case: &Case| (10_006 - case.expected).to_string();
    let trials =
        cases.iter().map(|it| Trial::new(it, &reversed(it), Ending::Finished)).collect_vec();
    let all = said(&trials[0].judge(&trials[..2]));
    assert!(all.contains("blank-line") && all.ends_with("cannot tell them apart."), "{all}");
}

#[test]
fn a_row_on_the_way_is_not_taken_for_a_mistaken_result() {
    let cases = lessons().swap_remove(6).cases;
    let once = Shuffle::new(&parse(&cases[0].input), 10_007).unwrap();
    let row = once.card_at(slam_tutor::Position(2020)).unwrap();
    let judged = |then: fn(&Case) -> String| {
        let output = |case| format!("{row}\n{}", then(case));
        let trials = cases.iter().map(|it| Trial::new(it, &output(it), Ending::Finished));
        let trials = trials.collect_vec();
        said(&trials[0].judge(&trials))
    };
    assert!(judged(|_| String::new()).contains("repeat-count"));
    assert!(judged(|case| (case.expected / 2).to_string()).starts_with("None of the mistakes"));
}

#[test]
fn a_result_is_called_unchanging_only_after_a_second_run() {
    let is_said = |again: Option<&str>| {
        said(&first_case().judge("55", |_| again.map(str::to_owned))).contains("never changes")
    };
    assert_eq!([None, Some("56"), Some("55\n")].map(is_said), [false, false, true]);
}

#[test]
fn a_result_that_changes_only_on_cuts_alone_is_not_called_unchanging() {
    let cases = lessons().swap_remove(3).cases;
    let result = |case: &Case| if case.required { "Part 2: 55" } else { "Part 2: 2020" };
    let trials = cases.iter().map(|it| Trial::new(it, result(it), Ending::Finished)).collect_vec();
    assert!(said(&trials[0].judge(&trials)).starts_with("None of the mistakes"));
}
