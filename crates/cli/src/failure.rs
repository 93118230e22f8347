//! Everything that ends in exit code 2, and how it is shown.

use std::io::{self, Write};

use anstyle::AnsiColor;

use crate::calculator::MAX_ON_TERMINAL;
use crate::escape::escape;
use crate::input::MAX_MIB;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("no input: name a file, as in `slam-shuffle solve input.txt`, or pipe one in")]
    NoInput,
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("cannot write {name}: {error}")]
    Write { name: String, error: io::Error },
    #[error("the input is over the limit of {MAX_MIB} MiB")]
    TooLarge,
    #[error(
        "that is over {MAX_ON_TERMINAL} cards: say how many with --count, or redirect the output"
    )]
    Flood,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Solver(#[from] slam_solver::Error),
    #[error(transparent)]
    Tutor(slam_tutor::Error),
    #[error("{failure}\n{excerpt}")]
    OnLine { failure: Box<Self>, excerpt: String },
}

impl From<slam_tutor::Error> for Failure {
    fn from(error: slam_tutor::Error) -> Self {
        match error {
            slam_tutor::Error::Solver(error) => Self::Solver(error),
            error => Self::Tutor(error),
        }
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
        let (number, column) = match &self {
            Self::Solver(slam_solver::Error::Parse(error)) => (error.line(), error.column()),
            Self::Solver(error) => (error.line(), None),
            _ => return self,
        };
        match number.and_then(|number| Some((number, slam_parser::line_text(text, number)?))) {
            Some((number, line)) => {
                Self::OnLine { failure: Box::new(self), excerpt: excerpt(number, line, column) }
            }
            None => self,
        }
    }
}

/// The line, cut down to what surrounds `column`, and a caret under that.
fn excerpt(number: usize, line: &str, column: Option<usize>) -> String {
    const WIDTH: usize = 60;
    let before = column.map_or(0, |column| column - 1);
    let skipped = before.saturating_sub(WIDTH / 2);

    // Only spacing and valid words precede a fault, so with plain spaces the caret lines up.
    let mut rest = line.chars().skip(skipped).map(|c| if c.is_whitespace() { ' ' } else { c });
    let shown = escape(&rest.by_ref().take(WIDTH).collect::<String>());
    let start = if skipped > 0 { "..." } else { "" };
    let end = if rest.next().is_some() { "..." } else { "" };

    let margin = " ".repeat(number.to_string().len());
    let indent = " ".repeat(start.len() + before - skipped);
    let caret = column.map(|_| format!("\n {margin} | {indent}^")).unwrap_or_default();
    format!(" {number} | {start}{shown}{end}{caret}")
}
