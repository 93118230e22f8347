//! Prints what `test` found. A report ends on its one command.

use std::io::{self, Write};

use slam_tutor::{Case, Ending, Lesson, Next, Trial, escape, lessons, text};

use super::watch::{End, MAX_OUTPUT_MIB, Run};
use super::{Program, setup};
use crate::learn::{describe, suggest_the_hints};
use crate::next::{self, say, suggest};

/// The cases that were not held against the program.
#[derive(Default)]
pub(super) struct Notes {
    /// How many `--part` leaves out.
    pub(super) extra: usize,
    /// How many need a placeholder that the command lacks, and which those are.
    pub(super) skipped: usize,
    pub(super) lacking: String,
    /// Those that fail only for having nothing but cuts.
    pub(super) set_aside: Vec<Case>,
}

impl Notes {
    pub(super) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { skipped, lacking, .. } = self;
        if *skipped > 0 {
            say(
                &format!("Cases skipped: {skipped}. To run them, add {lacking} to the command."),
                out,
            )?;
        }
        if !self.set_aside.is_empty() {
            say(
                "The cases that were set aside have nothing but a cut. The program fails them, and \
                 passes them once a new stack is added. A formula that divides by a - 1 does that, \
                 since cuts alone have a = 1. No real input has.",
                out,
            )?;
        }
        Ok(())
    }
}

pub(super) fn passed(
    done: &[Lesson],
    trials: &[Trial],
    notes: &Notes,
    out: &mut impl Write,
) -> io::Result<()> {
    notes.print(out)?;
    if notes.extra > 0 {
        let why = "A solution of the real puzzle need not pass them, so only --lesson runs them";
        say(&format!("Extra cases left out: {}. {why}.", notes.extra), out)?;
    }
    writeln!(out, "\nFirst failure: none")?;
    if trials.iter().any(|trial| trial.ending == Ending::Stopped) {
        say(
            "The program went on running after it had printed the right result, and was stopped. \
             That does not count against it.",
            out,
        )?;
    }
    if trials.iter().any(|trial| matches!(trial.ending, Ending::Crashed | Ending::Overflowed)) {
        say(
            "The program ended with an error after it had printed the right result. That does not \
             count against it.",
            out,
        )?;
    }
    if let Some(trial) = trials.iter().find(|trial| trial.line_read.is_some()) {
        let Case { description, expected, .. } = &trial.case;
        say(&format!("For the case \"{description}\", {expected} was read from this line:"), out)?;
        quote_line(trial.line_read.as_deref().unwrap_or_default(), out)?;
    }

    let Some(last) = done.last() else { return Ok(()) };
    match lessons().iter().find(|lesson| lesson.id > last.id) {
        None => {
            say("That was the last lesson.", out)?;
            next::print(&last.next, None, out)
        }
        Some(after) if last.next.is_empty() => {
            suggest("The next lesson", &format!("slam-shuffle learn {}", after.id), out)
        }
        Some(after) => {
            say(&format!("If you want more afterwards, the next lesson is {}.", after.id), out)?;
            next::print(&last.next, None, out)
        }
    }
}

pub(super) fn failed(
    lesson: &Lesson,
    trial: &Trial,
    run: &Run,
    trials: &[Trial],
    program: &Program,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "\nFirst failure: {}\n\n{}", lesson.id, describe(&trial.case))?;
    quote("Your program's output", &run.output, 6, out)?;
    if let Some(line) = &trial.line_read {
        writeln!(out, "\nIts result was read from this line:")?;
        quote_line(line, out)?;
    }
    // Many languages put the message above the stack trace.
    quote("Its errors", &run.errors, 20, out)?;
    ending(run, program, out)?;
    other_runs(trial, trials, out)?;

    let judgement = trial.judge(trials);
    write!(out, "\n{}", text(&judgement.blocks))?;
    match judgement.next[..] {
        [] => suggest_the_hints(lesson, out),
        [Next::SetUp] => setup::advise(trial, run, program, out),
        ref steps => next::print(steps, None, out),
    }
}

fn ending(run: &Run, program: &Program, out: &mut impl Write) -> io::Result<()> {
    let seconds = program.watch.timeout.as_secs_f64();
    let how = match run.end {
        End::Exited(status) if status.success() => return Ok(()),
        End::Exited(status) => format!("It ended with {status}."),
        End::TimedOut | End::CutShort => {
            format!("It timed out, and was stopped after {seconds} s. --timeout sets that.")
        }
        End::Flooded => format!("It was stopped after {MAX_OUTPUT_MIB} MiB of output."),
    };
    say(&how, out)?;
    if matches!(run.end, End::TimedOut) && run.output.trim().is_empty() {
        say(
            "It printed nothing. If it should have by then, its output may be held in a buffer: \
             flush it after printing.",
            out,
        )?;
    }
    Ok(())
}

/// What the tally does not show of the runs that were made to find a cause.
fn other_runs(failed: &Trial, trials: &[Trial], out: &mut impl Write) -> io::Result<()> {
    let listed: Vec<_> = lessons().into_iter().flat_map(|lesson| lesson.cases).collect();
    let others = trials.iter().filter(|trial| *trial != failed);
    let (cases, variants): (Vec<_>, Vec<_>) = others.partition(|it| listed.contains(&it.case));
    if let Some(hung) = cases.iter().find(|it| it.ending == Ending::Stopped && !it.has_a_result()) {
        say(
            &format!("In the case \"{}\", it was stopped with no result.", hung.case.description),
            out,
        )?;
    }
    if !variants.is_empty() {
        say("This case was also run with smaller numbers, or with a new stack added.", out)?;
    }
    Ok(())
}

/// The last `most` lines of `text`.
fn quote(heading: &str, text: &str, most: usize, out: &mut impl Write) -> io::Result<()> {
    let last: Vec<_> = text.trim_end().lines().rev().take(most + 1).collect();
    if !last.is_empty() {
        writeln!(out, "\n{heading}{}:", if last.len() > most { ", near the end" } else { "" })?;
    }
    last.iter().take(most).rev().try_for_each(|line| quote_line(line, out))
}

/// The end of `line`, escaped.
fn quote_line(line: &str, out: &mut impl Write) -> io::Result<()> {
    const WIDTH: usize = 120;
    let start = line.char_indices().nth_back(WIDTH - 1).map_or(0, |(at, _)| at);
    writeln!(out, "  | {}{}", if start > 0 { "..." } else { "" }, escape(&line[start..]))
}
