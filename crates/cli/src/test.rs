//! `test`: runs the lessons' cases on the learner's program, and reports the first failure.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;

use slam_tutor::{Case, Judgement, Lesson, Next, Part, escape, lessons, text};

use crate::failure::Failure;
use crate::learn::describe;
use crate::next::{self, suggest};
use crate::program::{Ending, MAX_OUTPUT_MIB, Program, Run};

/// Runs all the cases of `lesson`, or else the required ones of `part`.
pub(crate) fn test(
    part: Option<Part>,
    lesson: Option<Lesson>,
    program: &Program,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let chosen = lesson.map_or_else(|| required(part), |lesson| vec![lesson]);
    let all_cases = || chosen.iter().flat_map(|lesson| &lesson.cases);
    let can_run = |case: &&Case| program.lacks(case.question).is_empty();
    let lacking: BTreeSet<_> = all_cases().flat_map(|case| program.lacks(case.question)).collect();
    let lacking = Vec::from_iter(lacking).join(" ");
    if !all_cases().any(|case| can_run(&case)) {
        return Err(Failure::AllSkipped(lacking));
    }

    // The exit code is the verdict, so a reader that stops early must not end the run.
    let mut say = |text: &[u8]| match out.write_all(text).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    };
    let (mut failure, mut skipped) = (None, 0);
    for lesson in &chosen {
        let cases: Vec<_> = lesson.cases.iter().filter(can_run).collect();
        let mut passed = 0;
        while passed < cases.len() && failure.is_none() {
            match try_case(cases[passed], program)? {
                None => passed += 1,
                Some((run, judgement)) => failure = Some((lesson, cases[passed], run, judgement)),
            }
        }
        let left_out = lesson.cases.len() - cases.len();
        let failed = if failure.is_some() { ", 1 failed" } else { "" };
        let note = if left_out > 0 { format!(", {left_out} skipped") } else { String::new() };
        say(format!("{:14}  {passed} passed{failed}{note}\n", lesson.name).as_bytes())?;
        skipped += left_out;
        if failure.is_some() {
            break;
        }
    }

    let mut report = vec![];
    if skipped > 0 {
        writeln!(report, "\nCases skipped: {skipped}. To run them, add {lacking} to the command.")?;
    }
    let name = failure.as_ref().map_or("none", |(lesson, ..)| lesson.name);
    writeln!(report, "\nFirst failure: {name}")?;
    match &failure {
        Some((_, case, run, judgement)) => {
            failed(name, case, run, judgement, program, &mut report)?;
        }
        None => passed(&chosen, &mut report)?,
    }
    say(&report)?;
    Ok(if failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The lessons that have required cases for `part`, with only those.
fn required(part: Option<Part>) -> Vec<Lesson> {
    let mut lessons = lessons();
    lessons.retain_mut(|lesson| {
        lesson.cases.retain(|case| case.required);
        Some(lesson.part) == part && !lesson.cases.is_empty()
    });
    lessons
}

/// The run and its judgement, if the case fails.
fn try_case(case: &Case, program: &Program) -> Result<Option<(Run, Judgement)>, Failure> {
    let run = program.run(&case.input, case.question)?;
    let rerun = |input: &str| Some(program.run(input, case.question).ok()?.output);
    let judgement = match run.ending {
        Ending::Exited(_) => case.judge(&run.output, rerun),
        Ending::TimedOut => case.too_slow(),
        Ending::Flooded => Judgement::default(),
    };
    Ok((!judgement.passed).then_some((run, judgement)))
}

fn failed(
    lesson: &'static str,
    case: &Case,
    run: &Run,
    judgement: &Judgement,
    program: &Program,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "\n{}", describe(case))?;
    writeln!(out, "\nThe input was on standard input, and in the file that {{input}} stands for.")?;
    quote("Your program's output", &run.output, 6, out)?;
    // Many languages put the message above the stack trace.
    quote("Its errors", &run.errors, 20, out)?;
    match run.ending {
        Ending::Exited(status) if status.success() => {}
        Ending::Exited(status) => writeln!(out, "\nIt ended with {status}.")?,
        Ending::TimedOut => {
            let seconds = program.timeout.as_secs_f64();
            writeln!(
                out,
                "\nIt timed out, and was stopped after {seconds} s. --timeout sets that."
            )?;
        }
        Ending::Flooded => {
            writeln!(
                out,
                "\nIt was stopped after {MAX_OUTPUT_MIB} MiB of output. Does a loop never end?"
            )?;
        }
    }
    if !judgement.blocks.is_empty() {
        write!(out, "\n{}", text(&judgement.blocks))?;
    }
    let others = judgement.next.iter().copied().filter(|&step| step != Next::Lesson(lesson));
    next::print(&others.collect::<Vec<_>>(), None, out)?;
    suggest("For a hint", &format!("slam-shuffle learn {lesson} --hint 1"), out)
}

/// The last `most` lines of `text`, clipped and escaped.
fn quote(heading: &str, text: &str, most: usize, out: &mut impl Write) -> io::Result<()> {
    const WIDTH: usize = 120;
    let last: Vec<_> = text.trim_end().lines().rev().take(most + 1).collect();
    if !last.is_empty() {
        writeln!(out, "\n{heading}{}:", if last.len() > most { ", near the end" } else { "" })?;
    }
    for line in last.iter().take(most).rev() {
        let start = line.char_indices().nth_back(WIDTH - 1).map_or(0, |(at, _)| at);
        writeln!(out, "  | {}{}", if start > 0 { "..." } else { "" }, escape(&line[start..]))?;
    }
    Ok(())
}

fn passed(done: &[Lesson], out: &mut impl Write) -> io::Result<()> {
    let last = done.last().map(|lesson| lesson.name);
    match lessons().iter().skip_while(|lesson| Some(lesson.name) != last).nth(1) {
        Some(next) => suggest("The next lesson", &format!("slam-shuffle learn {}", next.name), out),
        None => writeln!(out, "\nThat was the last lesson."),
    }
}
