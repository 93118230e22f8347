//! The commands that print what the tutor has to say.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use slam_tutor::{Card, Part, Question, Trace};

use crate::failure::Failure;
use crate::input::{self, Input};
use crate::save::save;

pub(crate) fn check(
    part: Part,
    answer: i64,
    input: &Input,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let verdict = input.with_lines(|lines| slam_tutor::check(lines, part, answer))?;
    write!(out, "{verdict}")?;
    if verdict.is_right() {
        return Ok(ExitCode::SUCCESS);
    }
    if verdict.mistakes.is_empty() {
        next_commands(part, input, out)?;
    }
    Ok(ExitCode::FAILURE)
}

/// Following card 1 rather than the puzzle's card keeps the answer out of sight.
fn next_commands(part: Part, input: &Input, out: &mut impl Write) -> io::Result<()> {
    let needs_no_quotes =
        |name: &String| name.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c));
    let file =
        input.path().map(input::name).filter(needs_no_quotes).unwrap_or_else(|| "FILE".to_owned());
    writeln!(
        out,
        "
Find the first line after which your program has card 1 somewhere else:

  slam-shuffle trace --part {part} --card 1 {file}

Or compare on a case small enough to read, shuffled once and then three times:

  slam-shuffle generate --cards 11 --lines 6 --seed 5 > small.txt
  slam-shuffle trace --cards 11 small.txt
  slam-shuffle deck --cards 11 --times 3 small.txt"
    )
}

pub(crate) fn trace(
    cards: u64,
    card: Option<Card>,
    svg: Option<PathBuf>,
    input: &Input,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let trace = input.with_lines(|lines| Trace::new(lines, cards, card))?;
    if let Some(path) = svg {
        let picture = trace.to_svg()?;
        if path == *"-" {
            return Ok(write!(out, "{picture}")?);
        }
        save(&path, &picture)?;
    }
    Ok(write!(out, "{trace}")?)
}

pub(crate) fn explain(
    question: Question,
    stop: Option<usize>,
    input: &Input,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let steps = input.with_lines(|lines| question.explain(lines))?;
    let (total, shown) = (steps.len(), stop.unwrap_or(steps.len()));
    let style = match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => Style::new(),
        // An older Windows console shows colour codes as they are, unless it is told first.
        _ if anstyle_query::windows::enable_ansi_colors() == Some(false) => Style::new(),
        _ => AnsiColor::Cyan.on_default().bold(),
    };
    for (number, step) in (1..=shown).zip(&steps) {
        let gap = if number > 1 { "\n" } else { "" };
        write!(
            out,
            "{gap}{style}Step {number} of {total}: {}{style:#}\n\n{}",
            step.title, step.body
        )?;
    }
    if shown < total {
        let next = if shown + 1 == total { "the answer" } else { "the next hint" };
        writeln!(out, "\nFor {next}, run this again with --steps {}.", shown + 1)?;
    }
    Ok(())
}
