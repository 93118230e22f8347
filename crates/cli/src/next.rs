//! Words the tutor's next steps as commands.

use std::io::{self, Write};
use std::path::Path;

use slam_tutor::Next;
use textwrap::{Options, WordSplitter};

/// What follows `test` and its options, for a program that we know nothing of. PowerShell takes bare
/// braces for a script block, and double quotes suit it, sh and cmd alike.
pub(crate) const ANY_PROGRAM: &str = r#"-- YOUR-PROGRAM "{input}" "{cards}" "{times}" "{target}""#;

/// `input` is the user's file, if they named one.
pub(crate) fn print(steps: &[Next], input: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
    for step in steps {
        let (purpose, command) = match step {
            Next::Cases(part) => (
                "To run small cases on your program",
                format!("slam-shuffle test --part {part} {ANY_PROGRAM}"),
            ),
            Next::Lesson(name) => ("The lesson for that", format!("slam-shuffle learn {name}")),
            Next::Compare(part) => (
                "Or print your numbers after each line of the input, and compare them",
                format!("YOUR-PROGRAM | slam-shuffle compare --part {part} - {}", argument(input)),
            ),
            Next::Hints(lesson) => (
                "For the first of this lesson's hints",
                format!("slam-shuffle learn {lesson} --hint 1"),
            ),
            Next::SetUp(_) | Next::Starter => (
                "For a short program that is already set up for the cases, in python, javascript \
                 (mine.cjs) or rust (mine.rs)",
                "slam-shuffle learn --starter python --output mine.py".to_owned(),
            ),
            Next::Check(part) => (
                "After these cases, run your program on your own input. To check its answer",
                format!("slam-shuffle check --part {part} YOUR-ANSWER YOUR-INPUT"),
            ),
            Next::Worked(part) => (
                "The project's docs/how-it-works.md explains all the maths from the start. To see \
                 the solution worked with your own input, one step at a time",
                format!("slam-shuffle explain --part {part} --steps 1 YOUR-INPUT"),
            ),
            Next::OtherPart(part) => {
                say(
                    &format!("If this is part {part}, run the same command with --part {part}."),
                    out,
                )?;
                continue;
            }
        };
        suggest(purpose, &command, out)?;
    }
    Ok(())
}

pub(crate) fn suggest(purpose: &str, command: &str, out: &mut impl Write) -> io::Result<()> {
    say(&format!("{purpose}:"), out)?;
    writeln!(out, "  {command}")
}

/// Prints a paragraph, after an empty line.
pub(crate) fn say(words: &str, out: &mut impl Write) -> io::Result<()> {
    let options = Options::new(79).word_splitter(WordSplitter::NoHyphenation);
    writeln!(out, "\n{}", textwrap::fill(words, options))
}

/// The path as any shell and our own options take it, or else a placeholder.
fn argument(path: Option<&Path>) -> String {
    let needs_no_quotes =
        |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c));
    match path.and_then(Path::to_str).filter(needs_no_quotes) {
        Some(name) if name.starts_with('-') => format!("./{name}"),
        name => name.unwrap_or("FILE").to_owned(),
    }
}
