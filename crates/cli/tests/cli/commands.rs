//! Each command's options, output and exit codes.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use slam_deck::{Card, Deck, Position};
use snapbox::cmd::cargo_bin;

use crate::{EXAMPLE, output, refusal, run};

#[test]
fn the_calculator_agrees_with_the_simulator() {
    for (cards, times) in [(1, 2), (2, 1), (10, 0), (12, 3), (27, 5)] {
        let text = output(&format!("generate --cards {cards} --seed 4 --lines 9"), "");
        let ask =
            |command: &str| output(&format!("{command} --cards {cards} --times {times}"), &text);
        let shuffled = |mut deck: Deck, text: &str, times| {
            deck.shuffle(&slam_parser::parse(text).unwrap().repeat(times)).unwrap();
            deck
        };
        let factory = Deck::new(cards).unwrap();
        let deck = shuffled(factory.clone(), &text, times);

        let x = cards / 2;
        assert_eq!(ask("deck"), format!("{deck}\n"));
        assert_eq!(
            ask(&format!("position {x}")),
            format!("{}\n", deck.position_of(Card(x)).unwrap())
        );
        assert_eq!(ask(&format!("card {x}")), format!("{}\n", deck.card_at(Position(x)).unwrap()));
        assert_eq!(ask(&format!("deck --from {x} --count 1")), ask(&format!("card {x}")));
        assert_eq!(shuffled(factory.clone(), &ask("reduce"), 1), deck);
        assert_eq!(shuffled(deck, &ask("reduce --undo"), 1), factory);

        let period =
            (1..=27).find(|&times| shuffled(factory.clone(), &text, times) == factory).unwrap();
        assert_eq!(output(&format!("period --cards {cards}"), &text), format!("{period}\n"));
    }
}

#[test]
fn every_way_to_part_2_agrees() {
    let answer = output("solve --part 2", EXAMPLE);
    assert!(output("solve", EXAMPLE).ends_with(&format!("Part 2: {answer}")));
    assert_eq!(output("card 2020 --part 2", EXAMPLE), answer);
    assert_eq!(
        output("card 2,020 --cards 119,315,717,514,047 --times 101_741_582_076_661", EXAMPLE),
        answer
    );
    assert_eq!(
        output("card 2020 --cards 119315717514047", output("reduce --part 2", EXAMPLE)),
        answer
    );
    assert_eq!(output("position 2019 --part 2 --cards 10007 --times 1", EXAMPLE), "5922\n");
}

#[test]
fn one_part_is_solved_even_if_the_other_is_impossible() {
    assert_eq!(output("solve --part 1", "deal with increment 119315717514047"), "421\n");
}

#[test]
fn bad_numbers_are_refused_with_the_valid_range() {
    for (arguments, expected) in [
        ("position 10007", "the cards are 0 to 10006"),
        ("position -1", "0 to 10006"),
        ("card 18446744073709551616", "0 to 10006"),
        ("card 10 --cards 10", "the positions are 0 to 9"),
        ("period --card 10 --cards 10", "the cards are 0 to 9"),
        ("trace --card 10 --cards 10", "the cards are 0 to 9"),
        ("deck --from 10007", "the positions are 0 to 10006"),
        ("deck --from 10000 --count 8", "holds 0 to 7 cards"),
        ("deck --cards 0", "from 1 to 18446744073709551615"),
        ("deck --cards 18446744073709551616", "from 1 to 18446744073709551615"),
        ("deck --times -1", "from 0 to 18446744073709551615"),
        ("deck --times 1,5", "three digits after each comma"),
        ("generate --lines 0", "from 1 to"),
        ("explain --steps 0", "from 1 to 5"),
        ("explain --cards 11", "asks about 2020, but this deck ends at 10: choose a --target"),
        ("explain --cards 11 --target 11", "there is no position 11"),
        ("solve --part 3", "1, 2"),
        ("check --part 1 12x", "expected a whole number"),
        ("solve --cards 10", "These commands take it: check, trace, "),
        ("compare --part 1 x --cards=10", "These commands take it: check, trace, "),
        ("check --cards 10 --part 1 5", "asks about 2019, but this deck ends at 9: choose a"),
        ("test --part 1 --timeout -1 -- x", "0.001 to 1000000 seconds"),
        ("test --part 1 --lesson undo -- x", "cannot be used with"),
        ("solve --nonsense", "unexpected argument '--nonsense' found"),
        ("period --times 2", "unexpected argument '--times'"),
        ("generate --times 2", "unexpected argument '--times'"),
    ] {
        let message = refusal(run(arguments, EXAMPLE));
        assert!(message.contains(expected), "{arguments}: {message}");
    }
}

#[test]
fn generate_is_random_only_without_a_seed() {
    assert_eq!(output("generate --seed 1", ""), output("generate --seed 1", ""));
    assert_ne!(output("generate", ""), output("generate", ""));
    assert_eq!(output("generate", "").lines().count(), 100);
}

#[test]
fn a_closed_pipe_ends_the_deck_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "cut 0").unwrap();
    let mut command = Command::new(cargo_bin!("slam-shuffle"));
    command
        .args(["deck", "--part", "2"])
        .arg(file.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();

    let mut start = [0; 6];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let outcome = child.wait_with_output().unwrap();
    assert_eq!((&start, outcome.status.code(), outcome.stderr), (b"0 1 2 ", Some(0), vec![]));
}

#[test]
fn check_exits_0_for_right_and_1_for_wrong() {
    assert_eq!(output("check --part 1 5,922", EXAMPLE), "Right: that is the answer to part 1.\n");
    for (answer, expected) in [
        ("-4,085", "negative-remainder"),
        ("−4085", "negative-remainder"),
        ("7", "| slam-shuffle compare --part 1 - FILE"),
        ("NaN", "not a number"),
        ("1.2e+14", "exponent"),
        ("99999999999999999999999", "too high"),
        ("-99999999999999999999999", "too low"),
    ] {
        let outcome = run(&format!("check {answer} --part 1"), EXAMPLE).code(1).stderr_eq("");
        let report = String::from_utf8_lossy(&outcome.get_output().stdout);
        assert!(report.contains(expected) && !report.contains("5922"), "{report}");
    }
}

#[test]
fn check_reads_a_line_as_a_program_prints_it() {
    let check = |line| crate::program("check --part 1").arg(line).stdin(EXAMPLE).assert();
    check("Part 1: 5922 (2 ms)").success();
    check("Part 2: 5922").code(1).stdout_eq("Not checked: [..]\n...\n[..] with --part 2.\n");
}

#[test]
fn the_help_of_card_opens_with_its_defaults() {
    let opening = output("card --help", "").lines().take(2).collect::<Vec<_>>().join(" ");
    assert!(opening.contains("one shuffle of part 1's deck") && opening.contains("--part 2"));
}

#[test]
fn check_judges_a_small_example() {
    let check =
        |answer| run(&format!("check --part 2 {answer} --cards 10 --times 1 --target 0"), EXAMPLE);
    check(3).success();
    check(1).code(1).stdout_eq("...\n  swapped-question\n...\n");
}

#[test]
fn the_numbers_that_explain_recommends_fit_any_real_input() {
    let help = output("explain --help", "");
    let options = help.split("by hand: ").nth(1).unwrap().lines().next().unwrap();
    let every_increment = (2..=75).map(|step| format!("deal with increment {step}\n"));
    let text = every_increment.collect::<Vec<_>>().concat();
    assert!(output(&format!("explain {options}"), text).contains("Step 5 of 5"));
}

#[test]
fn explain_gives_graded_hints_in_plain_text() {
    let whole = output("explain", EXAMPLE);
    assert!(whole.contains("Step 5 of 5") && !whole.contains(['\u{1b}', '~']));
    for steps in 1..5 {
        let hints = output(&format!("explain --steps {steps}"), EXAMPLE);
        let (shown, offer) = hints.split_once("\nFor the ").unwrap();
        assert!(whole.starts_with(&format!("{shown}\nStep {} of 5", steps + 1)));
        assert_eq!(offer.starts_with("answer"), steps == 4);
    }
    assert_eq!(output("explain --part 1 --steps 5", EXAMPLE), output("explain --part 1", EXAMPLE));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    for arguments in ["--help", "--version", "solve --help", "generate"] {
        let mut command = Command::new(cargo_bin!("slam-shuffle"));
        command.args(arguments.split(' ')).stdout(fs::File::create("/dev/full").unwrap());
        let outcome = snapbox::cmd::OutputAssert::new(command.output().unwrap());
        assert!(refusal(outcome).contains("cannot write the output"), "{arguments}");
    }
}

#[test]
fn compare_exits_0_only_if_the_result_is_right() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let by_path = |arguments: [&str; 2], stdin: &str| {
        crate::program("compare --part 1").args(arguments).stdin(stdin).assert()
    };
    for (log, code, difference) in [
        ("2013\n4084\n5922\nPart 1: 5922\n", 0, "none"),
        ("2013\n4084\n5922\nPart 1: 5\n", 1, "answer"),
        ("2013\n4085\n5921\n", 1, "line 2"),
        ("2013\n4084\n", 1, "unknown"),
        ("2013\n4084\n5923\n", 1, "unknown"),
        ("", 1, "unknown"),
    ] {
        let expected = format!("First difference: {difference}\n...\n");
        fs::write(&file, EXAMPLE).unwrap();
        by_path(["-", path], log).code(code).stdout_eq(&expected);
        let utf_16 =
            format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        fs::write(&file, utf_16).unwrap();
        by_path([path, "-"], EXAMPLE).code(code).stdout_eq(&expected);
    }
    assert!(refusal(run("compare --part 1 -", EXAMPLE)).contains("cannot both be standard input"));
    assert!(refusal(run("compare --part 1 missing.log", EXAMPLE)).contains("read missing.log"));
}
