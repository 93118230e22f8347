//! Runs the examples in the manual and in `--help` through a shell, exactly as they are written.

use std::fs;
use std::path::Path;

use crate::output;
use crate::shell::Shell;

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)).unwrap()
}

/// Runs each `$` line of the page's `console` blocks. In their output, `...` stands for any lines.
fn follow(page: &str) -> Shell {
    let (shell, text) = (Shell::new(), read(page));
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty(), "{page} has no examples");
    for example in examples {
        let example = format!("{example}\n");
        let (line, expected) = example.split_once('\n').unwrap();
        shell
            .run(&line.replace("cargo run -p slam-shuffle --", "slam-shuffle"))
            .stdout_eq(expected);
    }
    shell
}

#[test]
fn the_readme_is_true() {
    follow("README.md");
}

#[test]
fn the_page_on_lessons_is_true() {
    follow("docs/lessons.md");
}

#[test]
fn the_maths_page_is_true() {
    follow("docs/how-it-works.md");
}

#[test]
fn the_reference_is_true_and_draws_its_picture() {
    let shell = follow("docs/commands.md");
    assert_eq!(fs::read_to_string(shell.path("braid.svg")).unwrap(), read("docs/braid.svg"));
}

#[test]
fn every_commands_help_has_an_example_that_runs() {
    let shell = Shell::new();
    for command in
        "learn test solve check compare trace explain position card deck reduce period generate"
            .split(' ')
    {
        let help = output(&format!("{command} --help"), "");
        let example = help.split_once("Example:\n").unwrap().1.trim();
        assert!(example.contains(&format!("slam-shuffle {command} ")), "{example}");
        shell.run(example).success();
    }
}

/// PowerShell takes bare braces for a script block.
#[test]
fn every_command_that_we_show_has_its_placeholders_in_double_quotes() {
    let printed = [
        "test --help",
        "learn undo",
        "learn --starter python",
        "learn --starter javascript",
        "learn --starter rust",
    ];
    let pages = ["README.md", "docs/lessons.md"].map(read);
    for text in printed.map(|it| output(it, "")).into_iter().chain(pages) {
        let commands: Vec<_> =
            text.lines().filter(|it| it.contains("slam-shuffle test --")).collect();
        let words = commands.iter().flat_map(|command| command.split(' '));
        let placeholders: Vec<_> = words.filter(|word| word.contains('{')).collect();
        assert!(!placeholders.is_empty(), "{text}");
        assert!(
            placeholders.iter().all(|it| it.starts_with("\"{") && it.ends_with("}\"")),
            "{commands:?}"
        );
    }
}

#[test]
fn the_command_that_check_suggests_runs() {
    let shell = Shell::new();
    let outcome =
        shell.run("cp input.txt ./-in; slam-shuffle check --part 2 123456 -- -in").code(1);
    let report = String::from_utf8_lossy(&outcome.get_output().stdout);
    let suggestion = report.lines().last().unwrap();
    assert!(!report.contains('>'), "{report}");
    shell.run(&suggestion.replace("YOUR-PROGRAM", "slam-shuffle solve input.txt")).success();
}
