//! Everything that ends in exit code 2, and how it is shown.

use std::io::{self, Write};

use anstyle::AnsiColor;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("no {what}: name a file, or pipe one in")]
    NoText { what: &'static str },
    #[error("the log and the input cannot both be standard input: name the input's file")]
    BothOnStandardInput,
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("cannot write {name}: {error}")]
    Write { name: String, error: io::Error },
    #[error("{name} is not an SVG picture, and was left as it is: give --svg another name")]
    WouldOverwrite { name: String },
    #[error("{name} exists already, and was left as it is: give --output another name")]
    Exists { name: String },
    #[error("the {what} is over the limit of {mebibytes} MiB")]
    TooLarge { what: &'static str, mebibytes: usize },
    #[error("that is over {most} cards: say how many with --count")]
    Flood { most: u64 },
    #[error("the puzzle asks about {usual}, but this deck ends at {last}: choose a --target")]
    NoTarget { usual: u64, last: u64 },
    #[error("{lesson} has only {hints} hints")]
    NoSuchHint { lesson: slam_tutor::LessonId, hints: usize },
    #[error("cannot run {name}: {error}{advice}")]
    Start { name: String, error: io::Error, advice: &'static str },
    #[error("no case could be run, which is no pass: add {0} to the command")]
    AllSkipped(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] slam_tutor::Error),
    #[error("{error}\n{excerpt}{advice}")]
    OnLine { error: slam_tutor::Error, excerpt: String, advice: &'static str },
}

impl From<slam_solver::Error> for Failure {
    fn from(error: slam_solver::Error) -> Self {
        Self::Refused(error.into())
    }
}

impl Failure {
    pub(crate) fn report(&self) {
        let red = AnsiColor::Red.on_default().bold();
        // If standard error fails too, the exit code is all that is left.
        let _ = writeln!(anstream::stderr(), "{red}error:{red:#} {self}");
    }

    /// Adds the line of `text` that is at fault, if one is.
    pub(crate) fn with_excerpt(self, text: &str) -> Self {
        let Self::Refused(error) = self else { return self };
        let Some(excerpt) = error.excerpt(text) else { return Self::Refused(error) };
        let advice = if starts_with_a_size(text) {
            "\nIf that is the deck size, it goes in --cards, as in `slam-shuffle deck --cards 10`."
        } else {
            ""
        };
        Self::OnLine { error, excerpt, advice }
    }
}

/// Whether the first line that says anything is only a number.
fn starts_with_a_size(text: &str) -> bool {
    let fault = slam_parser::lines(text).next().and_then(Result::err);
    let line = fault.and_then(|fault| slam_parser::line_text(text, fault.line()?));
    line.is_some_and(|line| line.trim().bytes().all(|byte| byte.is_ascii_digit()))
}
