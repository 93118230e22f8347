//! Says how to set a program up for `test`, leaving out whatever cannot be its trouble.

use std::io::{self, Write};

use slam_tutor::{Ending, Part, Trial};

use super::Program;
use super::watch::{End, Run};
use crate::next::{say, suggest, wrapped};

const INTERPRETERS: [&str; 5] = ["python", "pypy", "node", "ruby", "perl"];

pub(super) fn advise(
    trial: &Trial,
    run: &Run,
    program: &Program,
    out: &mut impl Write,
) -> io::Result<()> {
    say("How a program has to be set up for these cases:", out)?;
    for advice in advice(trial, run, program) {
        writeln!(out, "{}", wrapped(&advice, "  - ", "    "))?;
    }
    suggest("For more on that", "slam-shuffle test --help", out)
}

fn advice(trial: &Trial, run: &Run, program: &Program) -> Vec<String> {
    let (question, mut advice) = (trial.case.question, vec![]);
    let part = question.part;
    let has_crashed = matches!(trial.ending, Ending::Crashed | Ending::Overflowed);
    let takes_numbers = program.takes_numbers(question);
    let name = program.path().file_name().unwrap_or_default().to_string_lossy();
    let may_compile = !INTERPRETERS.iter().any(|it| name.starts_with(it));
    let is_among_the_errors = Trial::new(&trial.case, &run.errors, trial.ending).passed();

    if is_among_the_errors || (trial.ending == Ending::Finished && !trial.has_a_result()) {
        advice.push(format!(
            "The result goes to standard output, as one number and not as a whole deck. \
             \"Part {part}: NUMBER\" is always understood."
        ));
    }
    advice.push(if program.takes_the_file() {
        "The input is in the file that {input} stands for, and on standard input.".to_owned()
    } else {
        "The input comes on standard input. For a program that reads a file, add {input} to the \
         command, and open the file of that name."
            .to_owned()
    });
    if has_crashed {
        advice.push(
            "The input ends with a newline, as a real one does. Splitting it at newlines leaves an \
             empty last line, which has to be skipped."
                .to_owned(),
        );
    }
    if takes_numbers {
        advice.push(format!(
            "The numbers in the command are for part {part} only, and take the place of its \
             constants. A program with both parts keeps its own for the other."
        ));
    }
    if trial.ending == Ending::Stopped && question.times == 1 {
        advice.push(
            "This case asks for one shuffle. A loop over all the shuffles of part 2 would never end."
                .to_owned(),
        );
    }
    if !takes_numbers && question.cards > Part::One.cards() {
        advice.push(
            "Only the puzzle's own numbers could be tried. To start on small ones, add {cards} \
             {times} {target} to the command, and use those in place of the constants."
                .to_owned(),
        );
    }
    if takes_numbers && run.errors.contains("fileinput") {
        advice.push(
            "Python's fileinput takes every argument for a file name, the numbers too. Read \
             sys.stdin instead."
                .to_owned(),
        );
    }
    if matches!(run.end, End::TimedOut) && run.output.is_empty() && may_compile {
        advice.push(
            "A compiler's time counts too. If the command has to build the program, build it first."
                .to_owned(),
        );
    }
    advice
}
