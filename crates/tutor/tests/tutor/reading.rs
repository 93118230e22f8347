//! Which number is a run's result.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use slam_tutor::{
    Card, Case, Difference, Ending, LessonId, Part, Position, Question, Run, Shuffle, Trace, Trial,
    compare, lessons,
};

use crate::{generated, parse, text};

/// What the usual languages print when a program fails. `<1>` is the right result.
const CRASHES: [&str; 6] = [
    "AssertionError: 7988 != <1>",
    "Traceback (most recent call last):\n  File \"mine.py\", line 9\n    assert result == <1>\nAssertionError",
    "/home/mine.js:12\nif (result !== <1>) throw new Error();\n^\n\nError\n    at main (mine.js:12:3)",
    "thread 'main' panicked at mine.rs:9:5:\nassertion `left == right` failed\n  left: 5\n right: <1>",
    "Exception in thread \"main\" java.lang.IllegalStateException: <1>",
    "Segmentation fault (core dumped)",
];

/// A new stack, which takes card 2019 to 7987.
pub(crate) fn first_case() -> Case {
    LessonId::Techniques.lesson().cases.swap_remove(0)
}

fn verdict(case: &Case, run: &Run) -> &'static str {
    match Trial::new(case, run) {
        trial if trial.passed() => "pass",
        trial if trial.is_unclear() => "unclear",
        _ => "fail",
    }
}

/// Fills in one of `outputs.tsv`, as a program would whose other part keeps its constants.
fn filled(template: &str, case: &Case) -> String {
    let (lines, question) = (parse(&case.input), case.question);
    let result = |part: Part| match part {
        _ if part == question.part => case.expected.to_string(),
        _ => part.answer(&lines).unwrap().to_string(),
    };
    let trace = Trace::new(&lines, 10_007, Some(Card(2019))).unwrap();
    let deck = Shuffle::new(&lines, 10_007).unwrap().window(Position(0), None);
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
        let (expected, template) = row.split_once('\t').unwrap();
        for case in &cases {
            let output = filled(template, case);
            let ending =
                if output.contains("<crash>") { Ending::Crashed } else { Ending::Finished };
            let seen = Run::new(&output.replace("<crash>", ""), "", ending);
            let pasted = Run::pasted(&output.replace("<crash>", "TypeError: 12"));
            let verdicts = [seen, pasted].map(|run| verdict(case, &run));
            // With no shuffles the target is the expected number, so an echo of it may be the result.
            let is_echoed = case.question.times == 0 && template.contains("2020 holds <3>");
            let expected = if is_echoed { "unclear" } else { expected };
            assert_eq!(verdicts, [expected; 2], "{template}: {}", case.description);
        }
    }
}

/// Otherwise a program with only the other part would pass.
#[test]
fn no_case_expects_the_other_parts_answer() {
    for case in lessons().into_iter().flat_map(|lesson| lesson.cases) {
        let other = if case.question.part == Part::One { Part::Two } else { Part::One };
        assert_ne!(other.answer(&parse(&case.input)), Ok(case.expected), "{case:?}");
    }
}

#[track_caller]
fn assert_verdict(expected: &str, outputs: &[&str]) {
    for output in outputs {
        assert_eq!(verdict(&first_case(), &Run::pasted(output)), expected, "{output}");
    }
}

#[test]
fn a_result_may_be_spelled_and_labelled_in_many_ways() {
    assert_verdict(
        "pass",
        &[
            "7987",
            "Part 1: 7,987\r\nPart 2: 5\r\nbye\r\n\r\n",
            "2019 -> Some(7987).",
            "\u{1b}[1m7987\u{1b}(B\u{1b}[m (0.2 ms)",
            "[2019,7987]",
            "7 987",
            "Part 1: 7 987 (2 ms)",
            "7987n",
            "7987.0",
            "Part 2: 5, part 1: 7987",
            "{\"part1\": 7987, \"part2\": 5}",
            "7987 is the answer to part one\n5",
            "The answer is 7987.\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10",
            "Solution 1: 7987\nSolution 2: 5",
            "skipping part 2\n7987",
            "Solving part 1...\n5\n7987",
            "--- Day 22, part 1 ---\n7987\n5",
            "7987\nPart 1 took 3 ms",
            "Part 1: 7987\nPart 1 is done",
            "Part 1: 7987\nPart 1 took 0.000118",
            "Part 1: 7987\nTime for part 1: 1.2e-05",
            "Part 1: 7987 (took 0:00:00.001234)",
            "Part 1: 7987 (expected 7987)",
            "Errors: 0\n7987",
            "Part 1: 7987, part 2: NotImplementedError",
            "Error: part 2 is missing\nPart 1: 7987",
        ],
    );
}

#[test]
fn the_expected_number_among_others_is_unclear() {
    assert_verdict(
        "unclear",
        &[
            "7987\n42",
            "7987\n1\n2\n3\n4\n5\n6\n7\n8\n9",
            "7987\nNone",
            "7987\nPart 1: NaN",
            "7987\nResult: not found",
            "7987\nanswer: 0xd93",
            "7987\nCard 2019 is at 10007",
            "Part 1: 5\n7987",
            "Part 1: 4490 (expected 7987)",
            "Part 1: 7987 (expected 4490)",
            "got 4490, want 7987",
            "4490 != 7987",
            "expected 7987\nAssertionError",
            "5\n7987\nKilled",
        ],
    );
}

#[test]
fn a_labelled_number_overrules_the_steps_above_it() {
    assert_verdict(
        "fail",
        &[
            "7987\nResult: 9260",
            "7987\nanswer 9260 (took 12 ms)",
            "7987\nThe solution is -7.",
            "7987\nanswer 7.5",
            "7987\ntime 3 ms, answer 7.5 (took 0.2)",
            "7987\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10",
            "Part two: 7987",
            "star 2 = 7987",
            "TASK_2 7987",
            "--- Part 2 ---\n\n7987",
            "Part 1: 5, part 2: 7987",
        ],
    );
}

#[test]
fn no_number_in_an_error_message_is_a_result() {
    for crash in CRASHES.map(|it| it.replace("<1>", "7987")) {
        let trial = Trial::new(&first_case(), &Run::pasted(&crash));
        assert!(!trial.has_a_result() && !trial.is_unclear(), "{crash}");
        assert_eq!(trial.ending, Ending::Crashed);
    }
}

#[test]
fn an_overflow_and_a_lack_of_memory_are_known_in_either_text() {
    for (message, ending) in [
        (
            "thread 'main' panicked at a.rs:3:5:\nattempt to multiply with overflow",
            Ending::Overflowed,
        ),
        ("java.lang.ArithmeticException: long overflow", Ending::Overflowed),
        ("memory allocation of 954525740112376 bytes failed", Ending::OutOfMemory),
        (
            "fatal error: runtime: out of memory\n\nruntime stack:\nmain.go:12 +0x1d",
            Ending::OutOfMemory,
        ),
        ("RangeError: Invalid array length", Ending::OutOfMemory),
        ("thread 'main' has overflowed its stack\nAborted", Ending::Crashed),
    ] {
        let runs = [Run::pasted(message), Run::new("", message, Ending::Crashed)];
        assert_eq!(runs.map(|run| run.ending()), [ending; 2], "{message}");
    }
}

#[test]
fn after_a_hang_a_result_is_labelled_or_alone() {
    let hung = |output| verdict(&first_case(), &Run::new(output, "", Ending::Stopped));
    assert_eq!(["7987", "5\nanswer 7987", "5\n7987"].map(hung), ["pass", "pass", "unclear"]);
}

/// `<1>` is the last step, which is the right result, and `<3>` a wrong one.
const STEPS: [&str; 5] = ["<1>", "pos = <1>", "2019 -> <1>", "step 7: [<1>]", "at <1> (0.1 ms)"];
const WRONG_RESULTS: [&str; 18] = [
    "<3>",
    "Result: <3>",
    "answer <3> (took 12 ms)",
    "The solution is <3>.",
    "Part <part>: <3>",
    "Part <part>:\n<3>",
    "| Part <part> | <3> | 0.4 ms |",
    "Card 2019 is at <3> of 10007",
    "Part <part>: <3> (should be <1>)",
    "answer <3>\ntook 0.25",
    "answer -<1>",
    "answer <1>.5",
    "answer None",
    "Part <part>: NaN",
    "undefined",
    "Result: not found",
    "Part <part>: <3>\nreal\t0m0.005s",
    "<3>n\nDone in 5,2 ms",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() })]

    /// `test` sees a crash on standard error. The page and `compare` see it among the output.
    #[test]
    fn right_steps_and_then_a_wrong_result_or_a_crash_are_never_right(
        seed in any::<u64>(),
        length in 2_usize..40,
        part in prop::sample::select(&[Part::One, Part::Two][..]),
        [step, end] in any::<[Index; 2]>(),
        error in 1_u64..5000,
    ) {
        let lines = &generated(seed)[..length];
        let expected = part.answer(lines)?;
        let mut case = first_case();
        (case.input, case.question, case.expected) = (text(lines), Question::from(part), expected);
        let fill = |form: &str, right: u64| {
            let form = form.replace("<1>", &right.to_string()).replace("<part>", &part.to_string());
            form.replace("<3>", &(right + error).to_string()) + "\n"
        };
        let rows = (1..=length).map(|count| fill(STEPS[step.index(STEPS.len())], part.answer(&lines[..count]).unwrap()));
        let steps: String = rows.collect();
        prop_assert_eq!(verdict(&case, &Run::pasted(&steps)), "pass");

        let form = *end.get(&[&WRONG_RESULTS[..], &CRASHES].concat());
        let whole = steps.clone() + &fill(form, expected);
        let mut runs = vec![Run::pasted(&whole), Run::new(&steps, "", Ending::Stopped)];
        runs.extend(CRASHES.contains(&form).then(|| Run::new(&steps, form, Ending::Crashed)));
        for run in runs {
            prop_assert_ne!(verdict(&case, &run), "pass");
        }
        prop_assert_ne!(compare(lines, part, &whole)?.difference, Difference::None);
    }
}
