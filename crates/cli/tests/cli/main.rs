//! The built program, run as a user runs it.

mod commands;
mod input;
mod learn;
mod learners;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod shell;
#[cfg(unix)]
mod starters;
#[cfg(unix)]
mod terminal;

use snapbox::cmd::{Command, OutputAssert, cargo_bin};

const EXAMPLE: &str = "cut 6\ndeal with increment 7\ndeal into new stack\n";

fn program(arguments: &str) -> Command {
    Command::new(cargo_bin!("slam-shuffle")).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE")
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> OutputAssert {
    program(arguments).stdin(input.as_ref()).assert()
}

/// What a successful run prints.
#[track_caller]
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let outcome = run(arguments, input).success().stderr_eq("");
    String::from_utf8(outcome.get_output().stdout.clone()).unwrap()
}

/// What a refused run says, once its exit code and its silence on standard output are checked.
#[track_caller]
fn refusal(outcome: OutputAssert) -> String {
    String::from_utf8(outcome.code(2).stdout_eq("").get_output().stderr.clone()).unwrap()
}
