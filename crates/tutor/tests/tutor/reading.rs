//! Which number is a run's result.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use slam_solver::{Position, Shuffle};
use slam_tutor::{
    Card, Case, Difference, Ending, LessonId, Part, Question, Run, Trial, compare, lessons,
};

use crate::{generated, parse, text};

/// What the usual languages print when a program fails. `<1>` is the right result.
const CRASHES: [&str; 13] = [
    "  File \"mine.py\", line 9, in part1\n    part1 = result[<1>]\nIndexError",
    "  File \"mine.py\", line 9, in part1\n    answer1 = result - <1>\nTypeError",
    "  File \"mine.py\", line 9, in main\n    part1(lines)[<1>]\nTypeError",
    "<1> |     part_1\nerror: aborting due to 1 previous error",
    "AssertionError: 7988 != <1>",
    "Traceback (most recent call last):\n  File \"mine.py\", line 9\n    assert result == <1>\nAssertionError",
    "/home/mine.js:12\nif (result !== <1>) throw new Error();\n^\n\nError\n    at main (mine.js:12:3)",
    "thread 'main' panicked at mine.rs:9:5:\nassertion `left == right` failed\n  left: 5\n right: <1>",
    "Exception in thread \"main\" java.lang.IllegalStateException: <1>",
    "Segmentation fault (core dumped)",
    "  File \"mine.py\", line 9, in <module>\n    assert part1(lines) == <1>\nAssertionError",
    "  File \"mine.py\", line 9, in <module>\n    assert part_1 == <1>\nAssertionError",
    "17 |     part1(&lines);\n18 | }\nerror: aborting due to 1 previous error",
];

/// A new stack, which takes card 2019 to 7987.
pub(crate) fn first_case() -> Case {
    LessonId::Techniques.lesson().cases.swap_remove(0)
}

fn verdict(case: &Case, run: &Run) -> &'static str {
    match Trial::new(case, run) {
        trial if trial.passed() => "pass",
        trial if trial.has_a_result() => "fail",
        _ => "unclear",
    }
}

/// Fills in one of `outputs.tsv`, as a program would whose other part keeps its constants.
fn filled(template: &str, case: &Case) -> String {
    let (lines, question) = (parse(&case.input), case.question);
    let result = |part: Part| match part {
        _ if part == question.part => case.expected.to_string(),
        _ => part.answer(&lines).unwrap().to_string(),
    };
    let after = |count| Shuffle::new(&lines[..count], 10_007).unwrap().position_of(Card(2019));
    let rows = (1..=lines.len()).map(|count| after(count).unwrap()).join("\n");
    let deck = Shuffle::new(&lines, 10_007).unwrap().window(Position(0), None);
    let mut output = template.replace("\\n", "\n").replace("\\t", "\t");
    if output.contains("<deck>") {
        output = output.replace("<deck>", &deck.unwrap().join(" "));
    }
    output
        .replace("<rows>", &rows)
        .replace("<1>", &result(Part::One))
        .replace("<2>", &result(Part::Two))
        .replace("<3>", &(case.expected + 5).to_string())
}

#[test]
fn each_way_of_printing_gets_its_verdict_in_every_case() {
    let cases = lessons().into_iter().flat_map(|lesson| lesson.cases).collect_vec();
    for row in include_str!("outputs.tsv").lines().skip(1) {
        let (expected, template, _) = row.split('\t').collect_tuple().unwrap();
        for case in &cases {
            let output = filled(template, case);
            let ending =
                if output.contains("<crash>") { Ending::Crashed } else { Ending::Finished };
            let seen = Run::new(&output.replace("<crash>", ""), "", ending);
            let pasted = Run::pasted(&output.replace("<crash>", "TypeError: 12"));
            let verdicts = [seen, pasted].map(|run| verdict(case, &run));
            assert_eq!(verdicts, [expected; 2], "{template}: {}", case.description);
        }
    }
}

/// Otherwise a program with only the other part would pass.
#[test]
fn no_case_expects_the_other_parts_answer() {
    for case in lessons().into_iter().flat_map(|lesson| lesson.cases) {
        let other = case.question.part.other();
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
            "Ok(Some(7987))",
            "\u{1b}[1m7987\u{1b}(B\u{1b}[m (0.2 ms)",
            "[7987]",
            "7 987",
            "Part 1: 7 987 (2 ms)",
            "Part\u{a0}1:\u{a0}7987 3\u{a0}ms",
            "7987n",
            "7987.0",
            "Solution 1: 7987\nSolution 2: 5",
            "Part 1 answer: 7987 ⭐ [5,2 ms]",
            "Part 1: 7987 (slow (2 ms) part 1: 5)",
            "Part 1: 7987\n5\nPart 1: 7987",
            "Part 1\n------\n\nAnswer: 7987\nPart 2\n------\n\nAnswer: 119315717512026",
            "--- Day 22: Slam Shuffle ---\nSolving part 1...\n7987\nPart 2:\n────\n(2 ms)",
            "=== Part 1 => 7987 ===",
            "Part 1: 7987\nTime for part 1: 12",
            "7987\nPart 1 took 3 ms",
            "7987\nPart 1: 3 ms\n119315717512026\nPart 2: 4 ms",
            "Part 1: 7987\nPart 1 is done",
            "Part 1: 7987\nPart 1 done in 0.0012",
            "Part 1: 7987 (took 0:00:00.001234)",
            "out of memory, so with no deck:\n7987",
            "Error: part 2 is missing\nPart 1: 7987",
        ],
    );
}

#[test]
fn what_is_no_result_line_or_has_a_rival_is_neither_right_nor_wrong() {
    assert_verdict(
        "unclear",
        &[
            "",
            "^C",
            "usage: python3 mine.py INPUT-FILE [CARDS TIMES TARGET]",
            "The answer is 7987.",
            "result=7987\nCard 2019 is at position 7988",
            "79.805.664.230.984",
            "Part 1: 79.805.664.230.984",
            "Part 1: 7987, part 2: 5",
            "7987\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11",
            "7987\nNone",
            "7987\n[]",
            "7987\n(5, 6)",
            "7987\nAnswer:",
            "7987\nPart 1:",
            "7987\nResult: not found (3 ms)",
            "7987\nanswer: 0xd93",
            "result=7987\nresult=5",
            "Answer: 7987\n0.0012",
            "7987\nTime for part 1: 0.0037",
            "7987\nResult: 9260",
            "7987\nPart 1: (5, 6)",
            "Errors: 0\n7987",
            "Position (7987)\n0.0012",
            "Expected part 1: 7987",
            "Part 1 > 7987",
            "Part 1 == 7987",
            "Part 1: .7987",
            "Solving part 1...\n7987\n\n5",
            "got 4490, want 7987",
            "Part two: 7987",
            "star 2 = 7987",
            "TASK_2 7987",
            "--- Part 2 ---\n\n7987",
            "Part 1:\n119315717512026\nPart 2:\n7987",
        ],
    );
}

#[test]
fn two_short_results_on_a_line_are_not_one_wrong_number() {
    let mut case = first_case();
    (case.input, case.expected) = ("cut 1734\n".to_owned(), 285);
    assert_eq!(verdict(&case, &Run::pasted("285 123")), "unclear");
}

#[test]
fn a_labelled_number_overrules_the_steps_above_it() {
    assert_verdict(
        "fail",
        &[
            "7987\nPart 1: 9260 (took 12 ms)",
            "7987\nPart 1: 7.5",
            "7987\nPart 1: NaN",
            "Part 1: 5\n7987",
            "Part 1: 1234 (brute force: 7987)",
        ],
    );
}

#[test]
fn no_number_in_an_error_message_is_a_result() {
    for crash in CRASHES.map(|it| it.replace("<1>", "7987")) {
        assert_verdict("unclear", &[&crash, &format!("$ ./mine case.txt 10007 1 7987\n{crash}")]);
    }
}

#[test]
fn words_do_not_say_how_a_run_with_an_exit_status_or_a_result_ended() {
    let warning = "warning: unused import: `std::error::Error`, and an integer overflow";
    let runs = [
        Run::new("7987", warning, Ending::Finished),
        Run::new("no card", warning, Ending::Finished),
        Run::pasted("Part 1: 5\nMemoryError"),
    ];
    assert_eq!(runs.map(|run| Trial::new(&first_case(), &run).ending), [Ending::Finished; 3]);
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
    ] {
        let runs = [Run::pasted(message), Run::new("", message, Ending::Crashed)];
        assert_eq!(runs.map(|run| run.ending()), [ending; 2], "{message}");
    }
}

#[test]
fn after_a_hang_or_a_crash_only_a_parts_label_makes_a_result() {
    for ending in [Ending::Stopped, Ending::Crashed] {
        let verdicts = ["7987", "answer 7987", "5\nPart 1: 7987", "Part 1: 5"]
            .map(|output| verdict(&first_case(), &Run::new(output, "", ending)));
        assert_eq!(verdicts, ["unclear", "unclear", "pass", "fail"]);
    }
}

/// `<1>` is the last step, which is the right result, and `<3>` a wrong one.
const STEPS: [&str; 8] = [
    "<1>",
    "pos = <1>",
    "2019 -> <1>",
    "step 7: [<1>]",
    "<1> (0.1 ms)",
    "result=<1>",
    "Part <part>: pos = <1>",
    "[src/part<part>.rs:9:9] x = <1>",
];
const WRONG_RESULTS: [&str; 24] = [
    "<3>",
    "(<3>, 2019)",
    "Part <part>: <3> (brute force: <1>)",
    "Part <part>: fast=<3> slow=<1>",
    "Part <part>: <3>\nPart <part>: <1>",
    "Part <part> (in 0.5ms):\n<3>n\n\nTotal time: 1.8ms",
    "<3> <1>",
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
        let with_the_right_result = steps.clone() + &fill("Part <part>: <1>", expected);
        prop_assert_eq!(verdict(&case, &Run::pasted(&with_the_right_result)), "pass");
        for ending in [Ending::Stopped, Ending::Crashed] {
            prop_assert_eq!(verdict(&case, &Run::new(&steps, "", ending)), "unclear");
        }
        let wholes = WRONG_RESULTS.iter().chain(&CRASHES).map(|it| steps.clone() + &fill(it, expected));
        let wholes = wholes.collect_vec();
        for whole in &wholes {
            prop_assert_ne!(verdict(&case, &Run::pasted(whole)), "pass", "{}", whole);
        }
        prop_assert_ne!(compare(lines, part, &wholes[end.index(wholes.len())])?.difference, Difference::None);
    }
}
