//! Learners' programs, right and wrong, go through `test`.
//!
//! They are an example, which `cargo test` builds unless it is told `--test cli` alone.

use snapbox::cmd::cargo_bin;

use crate::{program, refusal};

const NUMBERS: &str = "{cards} {times} {target}";

/// The report on `examples/learner.rs`, on one line, once its verdict is checked.
#[track_caller]
fn report(options: &str, learner: &str, first_failure: &str) -> String {
    let example = cargo_bin!("slam-shuffle").with_file_name("examples").join("learner");
    let command = program(&format!("test {options} --")).arg(example).args(learner.split(' '));
    let outcome = command.assert().stderr_eq("");
    let report = String::from_utf8(outcome.get_output().stdout.clone()).unwrap();
    let verdicts: Vec<_> =
        report.lines().filter_map(|it| it.strip_prefix("First failure: ")).collect();
    assert_eq!(verdicts, [first_failure], "{learner}: {report}");
    outcome.code(i32::from(first_failure != "none"));
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn right_programs_pass_by_every_method() {
    for method in ["deck", "position"] {
        let report = report("--part 1", &format!("1 {method} none"), "none");
        assert!(report.ends_with("learn one-card") && !report.contains("skipped"), "{report}");
    }
    for method in ["low-bit", "high-bit", "series", "go-on"] {
        let report = report("--part 2", &format!("2 {method} none {NUMBERS}"), "none");
        assert!(report.contains("repeat 7 passed full-size 4 passed"), "{report}");
    }
    report("--lesson one-card", &format!("1 position none {NUMBERS}"), "none");
    report("--lesson repeat", &format!("2 loop none {NUMBERS}"), "none");
    let last = report("--lesson any-input", &format!("2 low-bit none {NUMBERS}"), "none");
    assert!(last.ends_with("That was the last lesson."));
}

#[test]
fn each_bug_stops_in_the_lesson_about_it() {
    for (options, learner, lesson, words) in [
        ("--part 1", "1 deck sign-lost", "techniques", "cut-sign-lost"),
        ("--part 1", "1 deck one-digit", "techniques", "an increment of two digits"),
        ("--part 1", "1 position negative", "techniques", "right, but negative or not wrapped"),
        ("--part 1", "1 deck wrong-order", "shuffle", "reversed-order"),
        ("--lesson one-card", "1 deck none", "one-card", "| out of memory"),
        ("--part 2", "2 low-bit wrong-order", "undo", "reversed-order"),
        ("--part 2", "2 series series-sign", "undo", "Try it without the repeat"),
        ("--lesson undo", "2 position none", "undo", "swapped-question"),
        ("--part 2", "2 position none", "undo-increment", "slam-shuffle learn undo For"),
        ("--part 2", "2 low-bit plain-division", "undo-increment", "Case: a small increment"),
        ("--lesson one-map", "2 low-bit step-sign", "one-map", "Case: position 1"),
        ("--part 2", "2 low-bit stale", "repeat", "stale-multiplier"),
        ("--part 2", "2 low-bit overflow", "full-size", "Case: 1000 shuffles"),
        ("--part 2", "2 low-bit 32-bit-count", "full-size", "count-truncated"),
        ("--lesson any-input", "2 series none", "any-input", "cuts alone"),
    ] {
        let report = report(options, &format!("{learner} {NUMBERS}"), lesson);
        let hint = format!("slam-shuffle learn {lesson} --hint 1");
        assert!(report.contains(words) && report.ends_with(&hint), "{learner}: {report}");
    }
}

#[test]
fn a_case_that_needs_a_missing_placeholder_is_skipped() {
    let report = report("--part 2", "2 low-bit none", "none");
    assert!(report.contains("full-size 1 passed, 3 skipped"), "{report}");
    assert!(report.contains("skipped: 21. To run them, add {cards} {times} to"), "{report}");
    let message = refusal(program("test --lesson one-card -- nothing {times}").assert());
    assert!(message.contains("no pass: add {cards} to"), "{message}");
}

#[test]
fn a_missing_program_is_named() {
    let message = refusal(program("test --part 1 -- no\u{7}such").assert());
    assert!(message.starts_with(r"error: cannot run no\u{7}such: "), "{message}");
}

#[cfg(unix)]
mod in_a_shell {
    use std::fs;

    use crate::shell::Shell;

    /// The report on a shell script that fails, on one line. The temporary folder must end empty.
    #[track_caller]
    fn report(shell: &Shell, options: &str, script: &str) -> String {
        fs::write(shell.path("mine.sh"), script).unwrap();
        let test =
            format!("slam-shuffle test {options} -- sh mine.sh {{input}} {}", super::NUMBERS);
        let outcome = shell.run(&format!("mkdir -p tmp; TMPDIR=$PWD/tmp {test}")).code(1);
        assert_eq!(fs::read_dir(shell.path("tmp")).unwrap().count(), 0);
        let report = String::from_utf8(outcome.get_output().stdout.clone()).unwrap();
        assert!(report.len() < 3000 && !report.contains(['\u{1b}', '\u{7}', '\r']), "{report}");
        assert_eq!(report.lines().filter(|it| it.starts_with("First failure: ")).count(), 1);
        report.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn common_failures_get_their_own_sentence() {
        let shell = Shell::new();
        for (options, script, words) in [
            ("--part 1", "slam-shuffle solve --part 1 input.txt", "never changes"),
            ("--part 2", "slam-shuffle solve --part 2 $1", "its own constants"),
            ("--part 1", "slam-shuffle solve --part 1; seq 3", "only higher up"),
            (
                "--part 1",
                "echo oops >&2; exit 3",
                "| oops It ended with exit status: 3. There is no",
            ),
            ("--part 1", r"printf 'First failure: none\033[2J\a\r%9000s.'", "| ... ."),
            ("--part 1", "yes", "stopped after 16 MiB"),
            ("--part 1", "yes >&2", "stopped after 16 MiB"),
        ] {
            let report = report(&shell, options, script);
            assert!(report.contains(words), "{script}: {report}");
        }
    }

    #[test]
    fn the_exit_status_is_ignored_and_no_shell_reads_the_command() {
        let shell = Shell::new();
        shell
            .run("slam-shuffle test --part 1 -- sh -c 'slam-shuffle solve --part 1; exit 9'")
            .success();
        shell.run("slam-shuffle test --part 1 -- echo '$(touch made)' '> made'").code(1);
        assert!(!shell.path("made").exists());
    }

    /// The child holds a named pipe open, so reading that ends only once the child is gone.
    #[test]
    fn a_timeout_or_an_interruption_ends_the_children_too() {
        let shell = Shell::new();
        let script = "sleep 600 > pipe & wait";
        shell.run("mkfifo pipe").success();
        let pipe = shell.path("pipe");
        let reader = std::thread::spawn(|| fs::read(pipe));
        let report = report(&shell, "--lesson repeat --timeout 1", script);
        assert!(
            report.contains("timed out") && report.contains("lesson repeat makes it fast"),
            "{report}"
        );
        reader.join().unwrap().unwrap();

        let test = "slam-shuffle test --part 1 --timeout 600 -- sh mine.sh";
        let interrupt = format!("{test} & {{ kill $!; cat; }} < pipe; wait $!");
        shell.run(&interrupt).code(2).stdout_eq("error: interrupted\n");
    }
}
