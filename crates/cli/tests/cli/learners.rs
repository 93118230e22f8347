//! Learners' programs, right and wrong, go through `test`.
//!
//! They are an example, which `cargo test` builds unless it is told `--test cli` alone.

use std::path::PathBuf;

use snapbox::cmd::{OutputAssert, cargo_bin};

use crate::{program, refusal};

pub(crate) const NUMBERS: &str = "{cards} {times} {target}";

pub(crate) fn example() -> PathBuf {
    cargo_bin!("slam-shuffle").with_file_name("examples").join("learner")
}

/// What `test` printed.
pub(crate) struct Report {
    /// All of it, on one line.
    pub(crate) text: String,
    /// The mistakes that it names.
    pub(crate) causes: Vec<String>,
    /// The command that it ends on, without our name.
    pub(crate) next: String,
}

impl Report {
    /// Checks the verdict and the exit code, and that any command is the only one and comes last.
    #[track_caller]
    pub(crate) fn new(outcome: OutputAssert, first_failure: &str) -> Self {
        let report = String::from_utf8(outcome.get_output().stdout.clone()).unwrap();
        let after = |start| report.lines().filter_map(move |line| line.strip_prefix(start));
        assert!(after("First failure: ").eq([first_failure]), "{report}");
        outcome.code(i32::from(first_failure != "none"));

        let next: String = after("  slam-shuffle ").collect();
        assert!(report.trim_end().ends_with(&next), "{report}");
        let is_a_name = |line: &&str| line.split(" + ").all(|name| !name.contains([' ', '|']));
        let causes = after("  ").filter(is_a_name).map(str::to_owned).collect();
        Self { text: report.split_whitespace().collect::<Vec<_>>().join(" "), causes, next }
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "{words}: {}", self.text);
        self
    }

    #[track_caller]
    pub(crate) fn omits(&self, words: &str) -> &Self {
        assert!(!self.text.contains(words), "{words}: {}", self.text);
        self
    }

    #[track_caller]
    pub(crate) fn finds(&self, causes: &str, next: &str) -> &Self {
        assert_eq!([&self.causes.join(", "), &self.next], [causes, next], "{}", self.text);
        self
    }
}

/// The report on `examples/learner.rs`, which is given the cases' numbers.
#[track_caller]
fn report(options: &str, learner: &str, first_failure: &str) -> Report {
    let command = program(&format!("test {options} --")).arg(example());
    let outcome = command.args(learner.split(' ')).args(NUMBERS.split(' ')).assert();
    Report::new(outcome.stderr_eq(""), first_failure)
}

#[test]
fn right_programs_pass_by_every_method() {
    for learner in ["1 deck none", "1 position none"] {
        report("--part 1", learner, "none").finds("", "learn one-card").omits("skipped");
    }
    for method in ["low-bit", "high-bit", "series", "go-on"] {
        report("--part 2", &format!("2 {method} none"), "none")
            .says("undo-increment 7 passed one-map 1 passed repeat 7 passed full-size 4 passed")
            .says("put --lesson any-input, for example, in place of --part")
            .finds("", "check --part 2 YOUR-ANSWER YOUR-INPUT");
    }
    report("--lesson one-card", "1 position none", "none").omits("further");
    report("--lesson repeat", "2 low-bit none", "none").finds("", "learn full-size");
    report("--lesson any-input", "2 low-bit none", "none")
        .says("That was the last lesson.")
        .finds("", "check --part 2 YOUR-ANSWER YOUR-INPUT");
}

#[test]
fn each_lessons_typical_mistake_gets_its_true_cause_and_no_other() {
    for (options, learner, lesson, cause) in [
        ("--part 1", "1 deck cut-sign-lost", "techniques", "cut-sign-lost"),
        ("--part 1", "1 position left-negative", "techniques", "negative-remainder"),
        ("--part 1", "1 deck reversed-order", "shuffle", "reversed-order"),
        ("--lesson one-card", "1 position left-negative", "one-card", "negative-remainder"),
        ("--lesson one-card", "1 position stack-off-by-one", "one-card", "stack-off-by-one"),
        ("--part 2", "2 low-bit reversed-order", "undo", "reversed-order"),
        ("--part 2", "2 low-bit swapped-question", "undo", "swapped-question"),
        ("--part 2", "2 low-bit increment-divided", "undo-increment", "increment-divided"),
        ("--part 2", "2 loop increment-divided", "undo-increment", "increment-divided"),
        ("--part 2", "2 low-bit stale-multiplier", "repeat", "stale-multiplier"),
        ("--lesson repeat", "2 series series-sign", "repeat", "series-sign, inverse-offset"),
        ("--lesson full-size", "2 low-bit overflow", "full-size", "overflow"),
        ("--part 2", "2 low-bit count-shifted", "full-size", "count-truncated"),
        ("--part 2", "2 low-bit count-truncated", "full-size", "count-truncated"),
        ("--lesson any-input", "2 low-bit fermat", "any-input", "not-prime"),
        ("--lesson any-input", "2 series series-guarded,fermat", "any-input", "not-prime"),
        ("--lesson any-input", "2 series fermat", "any-input", "multiplier-one + not-prime"),
    ] {
        report(options, learner, lesson)
            .finds(cause, &format!("learn {lesson} --hint 1"))
            .omits("too high")
            .omits("too low")
            .omits("(A - 1)");
    }
}

#[test]
fn an_unknown_bug_gets_a_hint_and_no_cause() {
    for (options, learner, lesson) in [
        ("--part 1", "1 deck one-digit", "techniques"),
        ("--part 1", "1 position cuts-ignored", "techniques"),
        ("--lesson one-map", "2 low-bit step-sign", "one-map"),
    ] {
        report(options, learner, lesson)
            .finds("", &format!("learn {lesson} --hint 1"))
            .says("None of the mistakes that were tried");
    }
}

#[test]
fn a_mistake_in_repeating_is_named_though_one_shuffle_already_fails() {
    for (learner, causes) in [
        ("2 series series-sign", "series-sign, inverse-offset"),
        ("2 series series-guarded,series-length", "series-length"),
        ("2 series offset-dropped", "series-division, offset-dropped"),
        ("2 formula inverse-offset", "series-sign, inverse-offset"),
        ("2 low-bit one-too-few", "repeat-count"),
    ] {
        report("--part 2", learner, "undo")
            .says("Your code for many shuffles runs even for one")
            .finds(causes, "learn repeat");
    }
}

#[test]
fn a_mistake_leads_back_to_the_lesson_about_it() {
    report("--lesson undo-increment", "2 low-bit swapped-question", "undo-increment")
        .finds("swapped-question", "learn undo");
    report("--part 2", "2 series overflow,fermat", "undo")
        .says("an overflow")
        .finds("", "learn full-size");
    report("--lesson repeat", "2 low-bit increment-divided", "repeat")
        .finds("increment-divided", "learn undo-increment");
    for (options, lesson) in [("--part 2", "undo"), ("--lesson any-input", "any-input")] {
        report(options, "2 low-bit one-too-many", lesson).finds("repeat-count", "learn repeat");
    }
}

#[test]
fn the_copied_formula_is_not_held_to_cuts_alone() {
    report("--part 1", "1 formula none", "none")
        .says("3 passed, 4 set aside")
        .says("need not change");
    report("--part 2", "2 go-on none", "none").says("undo 6 passed, 2 set aside");
    report("--part 1", "1 formula one-digit", "techniques").says("an increment of two digits");
    report("--lesson undo", "2 series none", "undo").finds("multiplier-one", "learn any-input");
    let report = report("--part 2", "2 series reversed-order", "undo");
    report.finds("reversed-order, cut-direction", "learn undo --hint 1");
}

#[test]
fn two_mistakes_together_are_told_apart() {
    report("--lesson any-input", "2 series fermat", "any-input")
        .says("Also: A power of")
        .says("a - 1 may not. Hint 8 of the lesson any-input explains that")
        .says("here and in other runs");
}

#[test]
fn a_lack_of_memory_leads_to_one_card() {
    report("--lesson one-card", "1 deck none", "one-card")
        .says("| out of memory")
        .says("still keeps a deck")
        .finds("", "learn one-card --hint 1");
}

#[test]
fn a_plain_loop_is_not_sent_round_in_a_circle() {
    report("--lesson full-size --timeout 3", "2 loop none", "full-size")
        .says("one-map turns a whole shuffle into two numbers, and then repeat")
        .finds("", "learn one-map");
    report("--lesson repeat --timeout 2", "2 loop none", "repeat")
        .says("7 passed, 1 failed")
        .omits("two lessons")
        .finds("", "learn repeat --hint 1");
}

#[test]
fn a_case_that_needs_a_missing_placeholder_is_skipped() {
    let outcome =
        program("test --part 2 --").arg(example()).args(["2", "low-bit", "none"]).assert();
    Report::new(outcome, "none")
        .says("full-size 1 passed, 3 skipped")
        .says("To run them, add \"{cards}\" \"{times}\" to");
    let message = refusal(program("test --lesson one-card -- nothing {times}").assert());
    assert!(message.contains("no pass: add \"{cards}\" to"), "{message}");
}

#[test]
fn a_missing_program_is_named() {
    let message = refusal(program("test --part 1 -- no\u{7}such").assert());
    assert!(message.starts_with(r"error: cannot run no\u{7}such: "), "{message}");
}
