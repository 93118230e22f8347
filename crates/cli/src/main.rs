//! The `slam-shuffle` command: arguments, files, processes and printing. Run `slam-shuffle --help`.

mod args;
mod calculator;
mod failure;
mod input;
mod learn;
mod next;
mod number;
mod save;
mod test;
mod tutor;
mod usage;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use crate::args::Command;
use crate::failure::Failure;
use crate::test::Program;

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let outcome = match usage::command() {
        Ok(command) => run(command, &mut out),
        Err(refusal) if refusal.use_stderr() => refusal.exit(),
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Failure::Output),
    };
    let outcome = outcome.and_then(|verdict| {
        status = verdict;
        Ok(out.flush()?)
    });
    match outcome {
        Ok(()) => status,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => status,
        Err(failure) => {
            failure.report();
            ExitCode::from(2)
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<ExitCode, Failure> {
    match command {
        Command::Learn { starter: Some(starter), output, .. } => {
            learn::starter(starter, output, out)?;
        }
        Command::Learn { lesson, hint, json, .. } => learn::learn(lesson, hint, json, out)?,
        Command::Test { part, lesson, timeout, command } => {
            return test::test(part, lesson, &Program::new(command, timeout)?, out);
        }
        Command::Solve { part, input } => calculator::solve(part, &input, out)?,
        Command::Check { part, answer, numbers, input } => {
            return tutor::check(numbers.question(part)?, answer, &input, out);
        }
        Command::Compare { part, log, input } => return tutor::compare(part, &log, &input, out),
        Command::Trace { card, svg, size, input } => {
            tutor::trace(size.cards(), card, svg, &input, out)?;
        }
        Command::Explain { part, steps, numbers, input } => {
            tutor::explain(numbers.question(part)?, steps, &input, out)?;
        }
        Command::Position { card, shuffle } => {
            writeln!(out, "{}", shuffle.read()?.position_of(card)?)?;
        }
        Command::Card { position, shuffle } => {
            writeln!(out, "{}", shuffle.read()?.card_at(position)?)?;
        }
        Command::Deck { from, count, shuffle } => {
            calculator::deck(shuffle.read()?, from, count, out)?;
        }
        Command::Reduce { undo, shuffle } => calculator::reduce(shuffle.read()?, undo, out)?,
        Command::Period { card, size, input } => {
            calculator::period(input.shuffle(size.cards())?, card, out)?;
        }
        Command::Generate { seed, lines, size } => {
            calculator::generate(size.cards(), seed, lines, out)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
