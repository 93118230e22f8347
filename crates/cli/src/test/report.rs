//! Prints what `test` found. A report ends on its one next step.

use std::io::{self, Write};

use slam_tutor::{
    Case, Ending, Given, Judgement, Lesson, LessonId, Next, Question, Run, Trial,
    first_and_last_lines, notes_on_passes, text,
};

use super::Program;
use super::watch::{MAX_MEMORY_GIB, MAX_OUTPUT_MIB, Stop};
use crate::learn::describe;
use crate::next::{self, say, suggest};

/// One run: what the program left, why we stopped waiting, and what the tutor makes of it.
pub(super) struct Execution {
    pub(super) run: Run,
    pub(super) stop: Stop,
    pub(super) trial: Trial,
}

/// The cases that were not held against the program.
#[derive(Default)]
pub(super) struct Notes {
    /// The lessons from which `--part` leaves some out.
    pub(super) with_extra_cases: Vec<LessonId>,
    /// How many need a placeholder that the command lacks, and which those are.
    pub(super) skipped: usize,
    pub(super) lacking: String,
    /// Those that fail only for having nothing but cuts.
    pub(super) set_aside: Vec<Case>,
}

impl Notes {
    pub(super) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        if self.skipped > 0 {
            let words = format!(
                "The skipped cases have other numbers than the puzzle's. To run them, add {} to the \
                 command, and have the program read those arguments in place of its constants.",
                self.lacking
            );
            say(&words, out)?;
        }
        if !self.set_aside.is_empty() {
            say(
                "The cases that were set aside have nothing but a cut. The program fails them, and \
                 passes them once another technique is added. Some formulas do that, and no real \
                 input has cuts alone, so you need not change anything.",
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
    program: &Program,
    out: &mut impl Write,
) -> io::Result<()> {
    notes.print(out)?;
    writeln!(out, "\nFirst failure: none")?;
    let on_the_passes = notes_on_passes(trials);
    if !on_the_passes.is_empty() {
        write!(out, "\n{}", text(&on_the_passes))?;
    }
    if let Some(lesson) = notes.with_extra_cases.last() {
        let words = format!(
            "Some lessons have further cases, which the puzzle itself does not ask for. To run \
             those of one, put --lesson {lesson}, for example, in place of --part."
        );
        say(&words, out)?;
    }

    let Some(last) = done.last() else { return Ok(()) };
    // These two lessons end a part, and so does every run of --part.
    if program.takes_a_number() && [LessonId::Shuffle, LessonId::FullSize].contains(&last.id) {
        let words = format!(
            "The cases gave the program its numbers. If it has its own for your input, check them \
             against those of part {}: {}.",
            last.part,
            Question::from(last.part)
        );
        say(&words, out)?;
    }
    match LessonId::ALL.into_iter().find(|&id| id > last.id) {
        None => say("That was the last lesson.", out)?,
        Some(after) if last.next.is_empty() => {
            suggest("The next lesson", &format!("slam-shuffle learn {after}"), out)?;
        }
        Some(after) => {
            say(&format!("If you want more afterwards, the next lesson is {after}."), out)?;
        }
    }
    next::print(&last.next, None, out)
}

pub(super) fn failed(
    lesson: &Lesson,
    execution @ Execution { run, trial, .. }: &Execution,
    trials: &[Trial],
    judgement: &Judgement,
    program: &Program,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "\nFirst failure: {}\n\n{}", lesson.id, describe(&trial.case))?;
    quote("Your program's output", &first_and_last_lines(run.output(), 0, 6), out)?;
    // Some languages put the message above the stack trace, and some below.
    quote("Its standard error", &first_and_last_lines(run.errors(), 8, 12), out)?;
    how_it_stopped(execution, program, out)?;
    let is_hung = |it: &&Trial| it.ending == Ending::Stopped && !it.has_a_result() && *it != trial;
    if let Some(hung) = trials.iter().filter(is_hung).find(|it| lesson.cases.contains(&it.case)) {
        let words =
            format!("In the case \"{}\", it was stopped with no result.", hung.case.description);
        say(&words, out)?;
    }

    write!(out, "\n{}", text(&judgement.blocks))?;
    if trial.missing_file.as_ref().is_some_and(|message| program.names_a_missing_file(message)) {
        let words = "That file is named in your command. See that it is spelt rightly, and run this in \
                     the folder where it is.";
        return say(words, out);
    }
    if let Some(Next::SetUp(given)) = judgement.next {
        say(set_up(given, program.takes_the_file()), out)?;
    }
    next::print(judgement.next.as_slice(), None, out)
}

fn how_it_stopped(
    execution: &Execution,
    program: &Program,
    out: &mut impl Write,
) -> io::Result<()> {
    let seconds = program.watch.timeout.as_secs_f64();
    let how = match execution.stop {
        Stop::Exited(status) if status.success() => return Ok(()),
        Stop::Exited(status) => format!("It ended with {status}."),
        Stop::TimedOut => format!(
            "It timed out, and was stopped after {seconds} s. To allow more, add --timeout SECONDS."
        ),
        Stop::CutShort => "It went on running after its result, and was stopped.".to_owned(),
        Stop::Flooded => format!("It was stopped after {MAX_OUTPUT_MIB} MiB of output."),
        Stop::OverMemory => {
            format!("It was stopped for holding over {MAX_MEMORY_GIB} GiB of memory.")
        }
    };
    say(&how, out)
}

/// How a program gets this from a case, under a command with `{input}` or without.
fn set_up(given: Given, takes_the_file: bool) -> &'static str {
    match (given, takes_the_file) {
        (Given::Input, true) => {
            "Have it open the file whose name it is given in place of \"{input}\", and no other."
        }
        (Given::Input, false) => {
            "Have it read standard input. Or add \"{input}\" to the command, and have it open the \
             file whose name it is given there."
        }
        (Given::Numbers, _) => {
            "Have it read the numbers that it is given in place of \"{cards}\", \"{times}\" and \
             \"{target}\", and use them wherever this part now has the puzzle's."
        }
    }
}

fn quote(heading: &str, lines: &str, out: &mut impl Write) -> io::Result<()> {
    if lines.is_empty() { Ok(()) } else { writeln!(out, "\n{heading}:\n{lines}") }
}
