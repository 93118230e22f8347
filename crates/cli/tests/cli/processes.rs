//! How `test` starts a stranger's program, watches it and ends it.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use crate::learners::{Report, example};
use crate::scripts::{ONE, report};
use crate::shell::Shell;

const TEST: &str = "TMPDIR=$PWD/tmp slam-shuffle test --part 1";

/// A shell with a folder for temporary files, and a named pipe. A child holds that pipe open, so
/// reading it ends only once the child is gone.
fn with_a_pipe() -> Shell {
    let shell = Shell::new();
    shell.run("mkfifo pipe; mkdir tmp").success();
    shell
}

#[test]
fn python_is_unbuffered_and_writes_utf_8_and_the_terminal_is_out_of_reach() {
    // It leads a group of its own, which a terminal's signals do not reach.
    let leads = "kill -0 -$$";
    let script =
        format!("[ $PYTHONUNBUFFERED$PYTHONIOENCODING = 1utf-8 ] && {leads} && echo {ONE}");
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

#[test]
fn a_program_writes_to_files() {
    report(
        "--lesson shuffle",
        &format!("[ ! -p /dev/fd/1 ] && [ ! -p /dev/fd/2 ] && echo {ONE}"),
        "none",
    );
}

#[test]
fn the_start_of_the_errors_is_shown_as_well_as_the_end() {
    let script = "{ echo StackOverflowError; seq 1000 2000; } >&2; exit 1";
    report("--part 1", script, "techniques").says("| StackOverflowError | 1000").says("| 2000");
}

/// Neither child holds 2 GiB alone, and each ends by itself if nothing stops it.
#[test]
fn a_run_whose_processes_hold_too_much_memory_is_ended() {
    let hold = format!("'{}' 1 hoard 1100", example().display());
    let script = format!("[ $2 != 10007 ] || exit 0; {hold} & {hold}; wait");
    report("--lesson one-card --timeout 60", &script, "one-card")
        .says("stopped for holding over 2 GiB of memory")
        .says("still keeps a deck");
}

#[test]
fn a_timeout_ends_the_children_too_even_in_a_group_of_their_own() {
    let shell = with_a_pipe();
    // With -m, a shell makes a group for each job. The subshell leaves its job an orphan.
    for hang in ["sleep 600 > pipe & wait", "(set -m; sleep 600 > pipe &); sleep 600"] {
        shell.run(&format!("{TEST} --timeout 1 -- bash -c '{hang}' & cat pipe; wait $!")).code(1);
    }
}

#[test]
fn a_signal_ends_the_program_and_then_us_by_that_signal() {
    let shell = with_a_pipe();
    let hang = "sleep 600 > pipe & wait";
    // This one hangs in a run that follows a failure.
    let later = "grep -q stack || { sleep 600 > pipe & wait; }; echo 5";
    for (signal, number, program) in [("TERM", 15, hang), ("HUP", 1, hang), ("INT", 2, later)] {
        let stop = format!("{{ kill -{signal} $$; cat; }} < pipe &");
        let test = format!("exec env {TEST} --timeout 600 -- sh -c '{program}'");
        let outcome = shell.run(&format!("{stop} {test}"));
        assert_eq!(outcome.get_output().status.signal(), Some(number));
        assert_eq!(fs::read_dir(shell.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn ctrl_z_is_ignored_and_no_case_is_run_again() {
    let shell = Shell::new();
    let program = "sh -c 'kill -TSTP $PPID; echo >> runs; slam-shuffle solve --part 1'";
    let outcome = shell.run(&format!("slam-shuffle test --lesson techniques -- {program}"));
    Report::new(outcome, "none").says("7 passed");
    assert_eq!(fs::read_to_string(shell.path("runs")).unwrap().lines().count(), 7);
}

/// A full pipe holds us up when all the runs are over, as a long search for causes does.
#[test]
fn a_signal_acts_while_no_program_runs() {
    let shell = with_a_pipe();
    let fill = "exec 3<> pipe; cat /dev/zero >&3 & filler=$!";
    let stop = "{ until [ -e ran ] && [ -z \"$(ls tmp)\" ]; do sleep 0.1; done; kill -INT $$; kill $filler; } > /dev/null 2>&1 &";
    let test = format!("exec env {TEST} -- sh -c 'sleep 0.2; touch ran; echo 7987 5' >&3");
    assert_eq!(shell.run(&format!("{fill}; {stop} {test}")).get_output().status.signal(), Some(2));
}

#[test]
fn under_nohup_a_hang_up_stays_ignored() {
    let program = "sh -c 'kill -HUP $PPID; slam-shuffle solve --part 1'";
    let outcome =
        Shell::new().run(&format!("nohup slam-shuffle test --lesson shuffle -- {program}"));
    Report::new(outcome, "none");
}
