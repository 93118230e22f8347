//! Shell scripts that print, crash and hang as learners' programs do go through `test`.

use std::fs;

use crate::learners::{NUMBERS, Report, example};
use crate::shell::Shell;

/// The right results. `$1` is the input's file, and `$2` to `$4` are the case's numbers.
const ONE: &str = "$(slam-shuffle solve --part 1 $1)";
const TWO: &str = "$(slam-shuffle card $4 --cards $2 --times $3 $1)";
const SET_UP: &str = "test --help";

/// The report on a script, which must stay short and plain, and leave no temporary file.
#[track_caller]
fn report(options: &str, script: &str, first_failure: &str) -> Report {
    let shell = Shell::new();
    fs::write(shell.path("mine.sh"), script).unwrap();
    let test = format!("slam-shuffle test {options} -- sh mine.sh {{input}} {NUMBERS}");
    let outcome = shell.run(&format!("mkdir tmp; TMPDIR=$PWD/tmp {test}"));
    assert_eq!(fs::read_dir(shell.path("tmp")).unwrap().count(), 0);
    let printed = &outcome.get_output().stdout;
    assert!(printed.len() < 4000 && !printed.iter().any(|byte| b"\x1b\x07\r".contains(byte)));
    Report::new(outcome, first_failure)
}

#[test]
fn a_program_may_print_as_cargo_aoc_does() {
    let script = format!(
        "printf 'AOC 2019\\nDay 22 - Part 1 : %s\\n\\tgenerator: 9.1µs,\\n\\trunner: 80µs\\n\\n\
         Day 22 - Part 2 : %s\\n\\tgenerator: 4µs,\\n\\trunner: 31µs\\n' {ONE} {TWO}"
    );
    report("--part 1", &script, "none").says("read from this line: | Day 22 - Part 1 : 7987");
    report("--lesson undo", &script, "none").omits("read from");
}

#[test]
fn right_rows_do_not_excuse_a_wrong_answer() {
    let script = "slam-shuffle trace $1; echo answer $(slam-shuffle card 2019 $1); echo Part 2: 5";
    report("--part 1", script, "techniques").finds("swapped-question", "learn techniques --hint 1");
    report("--part 1", &format!("echo {ONE}; echo answer $(({ONE} * 2))"), "techniques")
        .says("another one is labelled as the result");
}

#[test]
fn part_1_is_judged_though_part_2_never_ends() {
    // Only the first case may wait for the timeout: a later one would get to make the file.
    let hang = "if [ -e first ]; then sleep 1.8; echo Part 1: 0 > late; fi; touch first; sleep 600";
    let right = format!("[ -e late ] || echo Part 1: {ONE}; {hang}");
    report("--lesson shuffle --timeout 2", &right, "none").says("went on running").omits("deck");

    let wrong = "sed s/-// $1 | slam-shuffle solve --part 1; sleep 600";
    report("--part 1 --timeout 1", wrong, "techniques")
        .finds("cut-sign-lost", "learn techniques --hint 1");
}

#[test]
fn a_program_with_only_part_1_is_sent_to_one_card() {
    for label in ["Part 1:", "", "Day 22, card 2019:"] {
        for end in ["echo MemoryError >&2; exit 1", "sleep 600", ""] {
            report("--part 2 --timeout 1", &format!("echo {label} {ONE}; {end}"), "undo")
                .says("a result for part 1, and none for part 2")
                .finds("", "learn one-card");
        }
    }
}

#[test]
fn a_copied_formula_with_only_part_2_is_sent_to_that_parts_cases() {
    let script = format!("'{}' 2 series none | sed -n 's/Part 2://p'", example().display());
    report("--part 1", &script, "techniques").says("a result for part 2, and none for part 1");
}

#[test]
fn trouble_with_the_huge_deck_alone_is_told_by_how_it_ends() {
    let on_the_huge_deck = |what| format!("if [ $2 != 10007 ]; then {what}; fi; echo {TWO}");
    report("--lesson full-size --timeout 1", &on_the_huge_deck("sleep 600"), "full-size")
        .says("keeping a deck (the lesson one-card)")
        .says("(undo-increment)")
        .says("a cycle (one-map)")
        .finds("", "learn one-card");
    report("--part 2", &on_the_huge_deck("exit 1"), "full-size").finds("", "learn one-card");
    let panic = on_the_huge_deck("echo attempt to multiply with overflow >&2; exit 101");
    report("--lesson full-size", &panic, "full-size").finds("", "learn full-size --hint 1");
}

#[test]
fn a_program_that_never_gets_going_is_told_only_what_can_apply() {
    report("--part 1", "echo oops >&2; exit 3", "techniques")
        .says("| oops It ended with exit status: 3. There is no result")
        .says("ends with a newline")
        .says("for part 1 only")
        .omits("standard output")
        .omits("fileinput")
        .omits("compiler")
        .finds("", SET_UP);
    report("--part 1", "echo fileinput.py >&2; exit 1", "techniques").says("for a file name");
    report("--part 1", &format!("echo {ONE} >&2"), "techniques")
        .says("goes to standard output")
        .omits("newline");
    report("--part 1 --timeout 0.2", "sleep 600", "techniques")
        .says("held in a buffer")
        .says("compiler")
        .says("asks for one shuffle")
        .omits("deck")
        .finds("", SET_UP);
}

#[test]
fn common_failures_get_their_own_sentence() {
    let learner = example();
    let ignores_numbers = format!("'{}' 2 low-bit none", learner.display());
    let pasted_formula = format!("'{}' 2 series none", learner.display());
    let as_part_two =
        format!("echo Part 1: {ONE}; echo Part 2: $(slam-shuffle position $4 --cards $2 $1)");
    for (lesson, script, words) in [
        ("techniques", "slam-shuffle solve input.txt", "never changes"),
        ("undo", &ignores_numbers, "its own constants"),
        ("any-input", &pasted_formula, "its own constants"),
        ("one-card", &as_part_two, "labelled as part 2's"),
        ("techniques", &format!("echo {ONE}; seq 10"), "only the last ten lines"),
        ("techniques", "slam-shuffle deck $1", "not as a whole deck"),
        ("techniques", r"printf 'First failure: none\033[2J\a\r%9000s.'", "| ... ."),
        ("techniques", "yes $(printf %0500d 0)", "stopped after 16 MiB"),
        ("techniques", "yes $(printf %0500d 0) >&2", "stopped after 16 MiB"),
    ] {
        report(&format!("--lesson {lesson}"), script, lesson).says(words).finds("", SET_UP);
    }
    report("--lesson repeat", "echo 55", "repeat").omits("never changes");
}

#[test]
fn a_hang_after_the_first_failure_is_mentioned() {
    report("--lesson shuffle --timeout 1", "grep -q 4000 && sleep 600; cksum < $1", "shuffle")
        .says("In the case \"five lines\", it was stopped with no result.");
}

#[test]
fn the_exit_status_is_ignored_and_no_shell_reads_the_command() {
    report("--part 1", &format!("echo {ONE}; exit 9"), "none").says("ended with an error");
    let shell = Shell::new();
    shell.run("slam-shuffle test --part 1 -- echo '$(touch made)' '> made'").code(1);
    assert!(!shell.path("made").exists());
}

#[test]
fn python_is_unbuffered_and_the_terminal_is_out_of_reach() {
    let session = "ps -o pgid= -o stat= -p $$ | grep -q s";
    let script = format!("[ $PYTHONUNBUFFERED = 1 ] && {session} && echo {ONE}");
    report("--lesson shuffle", &script, "none");
}

#[test]
fn a_program_that_cannot_start_gets_the_advice_that_fits() {
    let shell = Shell::new();
    let files = "echo 'touch made' > bare; echo '#!/bin/sh' > locked; echo '#!/no/such' > lost";
    shell.run(&format!("{files}; chmod +x bare lost")).success();
    for (command, words) in [
        ("'sh bare'", "as separate words"),
        ("./bare", "no #! line\nPut the program that runs it first"),
        ("./locked", "not executable"),
        ("./lost", "the interpreter on its #! line"),
        ("lost", "put ./ before"),
    ] {
        let outcome = shell.run(&format!("slam-shuffle test --part 1 -- {command}")).code(2);
        let message = String::from_utf8_lossy(&outcome.get_output().stdout);
        assert!(message.contains(words) && message.lines().count() == 2, "{message}");
    }
    assert!(!shell.path("made").exists());
}

/// The child holds a named pipe open, so reading that ends only once the child is gone.
#[test]
fn a_timeout_or_a_signal_ends_the_children_too() {
    let shell = Shell::new();
    let test = "TMPDIR=$PWD/tmp slam-shuffle test --part 1";
    let hang = "sh -c 'sleep 600 > pipe & wait'";
    shell.run("mkfifo pipe; mkdir tmp").success();
    shell.run(&format!("{test} --timeout 1 -- {hang} & cat pipe; wait $!")).code(1);

    // This one hangs in a run that follows a failure.
    let later = "sh -c 'grep -q stack || { sleep 600 > pipe & wait; }; echo 5'";
    for (signal, program) in [("TERM", hang), ("HUP", hang), ("INT", later)] {
        let stop = format!("{{ kill -{signal} $!; cat; }} < pipe; wait $!");
        let outcome = shell.run(&format!("{test} --timeout 600 -- {program} & {stop}"));
        outcome.code(2).stdout_eq("error: interrupted\n");
        assert_eq!(fs::read_dir(shell.path("tmp")).unwrap().count(), 0);
    }
}
