//! What changes when the program talks to a terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;

use nix::pty::openpty;
use snapbox::cmd::{OutputAssert, cargo_bin};

use crate::refusal;

fn command(arguments: &str) -> Command {
    let mut command = Command::new(cargo_bin!("slam-shuffle"));
    command.args(arguments.split(' ')).env_clear().env("TERM", "xterm").stderr(Stdio::piped());
    command
}

/// The first line that `command` shows on a terminal, or its complaint.
fn first_line(command: &mut Command) -> Result<String, String> {
    let terminal = openpty(None, None).unwrap();
    let mut slave = File::from(terminal.slave);
    let mut child =
        command.stdin(Stdio::piped()).stdout(slave.try_clone().unwrap()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"cut 0").unwrap();

    // macOS may discard unread output when the last slave closes. So ours stays open, and a line
    // that we write marks the end.
    let screen = BufReader::new(File::from(terminal.master)).lines().map(Result::unwrap);
    let reader = thread::spawn(|| screen.take_while(|line| line != "END").collect::<Vec<_>>());
    let outcome = OutputAssert::new(child.wait_with_output().unwrap());
    writeln!(slave, "END").unwrap();
    let shown = reader.join().unwrap();
    shown.into_iter().next().ok_or_else(|| refusal(outcome))
}

#[test]
fn it_does_not_wait_for_typing() {
    let terminal = openpty(None, None).unwrap();
    let outcome = command("solve").stdin(terminal.slave).output().unwrap();
    assert!(refusal(OutputAssert::new(outcome)).contains("name a file"));
}

#[test]
fn a_flood_of_cards_needs_a_count() {
    let cards = |arguments| first_line(&mut command(arguments)).map(|line| line.split(' ').count());
    assert!(cards("deck --cards 100001").unwrap_err().ends_with("with --count\n"));
    assert_eq!(cards("deck --cards 100001 --from 1"), Ok(100_000));
    assert_eq!(cards("deck --part 2 --count 100001"), Ok(100_001));
}

#[test]
fn headings_are_coloured_unless_no_color_is_set() {
    assert!(first_line(&mut command("explain")).unwrap().starts_with('\u{1b}'));
    let plain = first_line(command("explain").env("NO_COLOR", "1"));
    assert_eq!(plain.unwrap(), "Step 1 of 5: A deck is two numbers");
}
