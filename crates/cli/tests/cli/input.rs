//! Files as people save them, and what is said about bad ones.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use snapbox::cmd::cargo_bin;

use crate::{EXAMPLE, output, program, refusal, run};

#[test]
fn files_pipes_and_encodings_give_the_same_answers() {
    let expected = "Part 1: 5922\nPart 2: 118925585929508\n";
    let windows = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let folder = tempfile::tempdir().unwrap();
    for bytes in [
        EXAMPLE.as_bytes().to_vec(),
        windows.as_bytes().to_vec(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"# caf\xe9\n", EXAMPLE.as_bytes()].concat(),
    ] {
        assert_eq!(output("solve", &bytes), expected);
        assert_eq!(output("solve -", &bytes), expected);
        fs::write(folder.path().join("my input"), bytes).unwrap();
        program("solve").arg(folder.path().join("my input")).assert().success().stdout_eq(expected);
    }
}

#[test]
fn every_command_shows_the_offending_line() {
    let commands = "solve,solve --part 1,check --part 1 5,trace,explain --part 1,position 0,card 0,deck,reduce,period";
    for command in commands.split(',') {
        assert_eq!(
            refusal(run(command, "cut 1\r\tdeal wit increment 3\r")),
            r#"error: line 2, column 7: expected "into new stack" or "with increment", found "wit increment 3"
 2 |  deal wit increment 3
   |       ^
"#
        );
        assert_eq!(
            refusal(run(command, "\n\ndeal with increment 20014")),
            "error: line 3: increment 20014 shares the factor 10007 with the deck size 10007, so \
             cards would land on each other\n 3 | deal with increment 20014\n"
        );
        assert!(refusal(run(command, "")).contains("no techniques"));
    }
}

#[test]
fn a_long_line_is_cut_down_around_the_fault() {
    let message = refusal(run("solve", format!("cut{}{}", " ".repeat(5000), "x".repeat(5000))));
    let (gap, found) = (" ".repeat(30), "x".repeat(30));
    assert!(
        message.ends_with(&format!("\n 1 | ...{gap}{found}...\n   |    {gap}^\n")),
        "{message}"
    );
    assert!(message.len() < 300);
}

#[test]
fn control_characters_are_never_echoed() {
    for outcome in [
        run("solve", "cut \u{1b}[2J\u{7}\u{202e}"),
        program("solve missing\u{1b}[2J\u{7}").assert(),
        program("position 1\u{1b}[2J\u{7}").assert(),
        program("solve --\u{1b}[2J\u{7}").assert(),
    ] {
        let message = refusal(outcome);
        assert!(message.contains(r"\u{1b}[2J\u{7}"), "{message}");
        assert!(message.is_ascii() && !message.contains(['\u{1b}', '\u{7}']), "{message}");
    }
}

#[test]
fn an_unreadable_file_is_named() {
    assert!(
        refusal(program("solve nowhere.txt").assert())
            .starts_with("error: cannot read nowhere.txt: ")
    );
    assert!(refusal(program("solve .").assert()).starts_with("error: cannot read .: "));
}

#[test]
fn exactly_64_mib_is_read() {
    // The fault on the first line keeps this quick, and shows that the size was accepted.
    let mut bytes = b"cat 1\n".to_vec();
    bytes.resize(64 << 20, b'\n');
    assert!(refusal(run("solve", &*bytes)).contains("cat 1"));
}

#[test]
fn parsing_stops_at_the_limit_on_techniques() {
    // The bad line is never reached.
    let text = "cut 1\n".repeat(10_001) + "cat 1";
    for command in ["trace", "check --part 1 5"] {
        assert!(refusal(run(command, &text)).contains("up to 10000 techniques"));
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let mut command = Command::new(cargo_bin!("slam-shuffle"));
    let piped =
        command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, mebibyte) = (child.stdin.take().unwrap(), "cut 123\n".repeat(1 << 17));
    let accepted = (0..100).take_while(|_| stdin.write_all(mebibyte.as_bytes()).is_ok()).count();
    drop(stdin);

    assert!((64..=65).contains(&accepted), "{accepted} MiB were read");
    let outcome = snapbox::cmd::OutputAssert::new(child.wait_with_output().unwrap());
    assert_eq!(refusal(outcome), "error: the input is over the limit of 64 MiB\n");
}

#[test]
fn examples_are_read_as_people_save_them() {
    let saved = format!("{EXAMPLE}Result: 3 0 7 4 1 8 5 2 9 6\n");
    assert_eq!(output("deck --cards 10", &saved), "3 0 7 4 1 8 5 2 9 6\n");
    assert!(refusal(run("deck --cards 10", saved.repeat(2))).contains("several examples"));

    let advised = |text: &str| refusal(run("solve", text)).contains("it goes in --cards");
    let texts = ["10\ncut 1", "\u{feff}# size\r\n 10 \r\ncut 1", "cut 1\n10", "10 x\ncut 1"];
    assert_eq!(texts.map(advised), [true, true, false, false]);
}
