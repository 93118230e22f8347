//! The commands that print what the tutor has to say.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use slam_tutor::{Answer, Card, Difference, MAX_TECHNIQUES, Part, Question, Trace};

use crate::failure::Failure;
use crate::input::{self, Input};
use crate::{next, save};

pub(crate) fn check(
    question: Question,
    answer: Answer,
    input: &Input,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let verdict = input.with_lines(MAX_TECHNIQUES, |lines| question.check(lines, answer))?;
    write!(out, "{verdict}")?;
    next::print(&verdict.next, input.path(), out)?;
    Ok(if verdict.is_right() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub(crate) fn compare(
    part: Part,
    log: &Path,
    input: &Input,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let log = Some(log).filter(|&path| path != "-");
    if log.is_none() && input.path().is_none() {
        return Err(Failure::BothOnStandardInput);
    }
    let comparison = input::read("log", log, |log| {
        input.with_lines(MAX_TECHNIQUES, |lines| slam_tutor::compare(lines, part, log))
    })??;
    write!(out, "{comparison}")?;
    next::print(&comparison.next, input.path(), out)?;
    let right = comparison.difference == Difference::None;
    Ok(if right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub(crate) fn trace(
    cards: u64,
    card: Option<Card>,
    svg: Option<PathBuf>,
    input: &Input,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let trace = input.with_lines(MAX_TECHNIQUES, |lines| Trace::new(lines, cards, card))?;
    if let Some(path) = svg {
        let picture = trace.to_svg()?;
        if path == *"-" {
            return Ok(write!(out, "{picture}")?);
        }
        save::picture(&path, &picture)?;
    }
    Ok(write!(out, "{trace}")?)
}

pub(crate) fn explain(
    question: Question,
    stop: Option<usize>,
    input: &Input,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let steps = input.with_lines(usize::MAX, |lines| question.explain(lines))?;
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
            step.title,
            slam_tutor::text(&step.blocks)
        )?;
    }
    if shown < total {
        let next = if shown + 1 == total { "the answer" } else { "the next hint" };
        writeln!(out, "\nFor {next}, run this again with --steps {}.", shown + 1)?;
    }
    Ok(())
}
