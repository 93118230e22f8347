//! Reads the user's files or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use slam_solver::{Line, Shuffle};
use slam_tutor::escape;

use crate::failure::Failure;

const MAX_MIB: usize = 64;

/// Where the text of the shuffle comes from.
#[derive(Args)]
pub(crate) struct Input {
    /// The puzzle input; without it, or with -, standard input is read
    file: Option<PathBuf>,
}

impl Input {
    pub(crate) fn shuffle(&self, cards: u64) -> Result<Shuffle, Failure> {
        self.with_text(|text| Ok(Shuffle::parse(text, cards)?))
    }

    /// Passes the parsed lines to `work`, which refuses more than `most`. Parsing stops there.
    pub(crate) fn with_lines<T>(
        &self,
        most: usize,
        work: impl FnOnce(&[Line]) -> Result<T, slam_tutor::Error>,
    ) -> Result<T, Failure> {
        self.with_text(|text| {
            let lines: Result<Vec<_>, _> =
                slam_parser::lines(text).take(most.saturating_add(1)).collect();
            Ok(lines.map_err(Into::into).and_then(|lines| work(&lines))?)
        })
    }

    /// Passes the text to `work`. A failure that names a line comes back with that line attached.
    pub(crate) fn with_text<T>(
        &self,
        work: impl FnOnce(&str) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        read("input", self.path(), |text| work(text).map_err(|failure| failure.with_excerpt(text)))?
    }

    /// The file, or `None` for standard input.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }
}

/// Passes the text of `path`, or else of standard input, to `work`. Messages call it `what`.
pub(crate) fn read<T>(
    what: &'static str,
    path: Option<&Path>,
    work: impl FnOnce(&str) -> T,
) -> Result<T, Failure> {
    let limit = MAX_MIB << 20;
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let length = match path {
        Some(path) => File::open(path).and_then(|mut file| fill(&mut file)),
        None if io::stdin().is_terminal() => return Err(Failure::NoText { what }),
        None => fill(&mut io::stdin()),
    };
    match length {
        Ok(length) if length > limit => Err(Failure::TooLarge { what, mebibytes: MAX_MIB }),
        // A byte-order mark selects UTF-16. Valid UTF-8 is borrowed, not copied.
        Ok(_) => Ok(work(&encoding_rs::UTF_8.decode(&bytes).0)),
        Err(error) => Err(Failure::Read {
            name: path.map_or_else(|| "standard input".to_owned(), name),
            error,
        }),
    }
}

/// The file's name, fit to print.
pub(crate) fn name(path: &Path) -> String {
    escape(&path.to_string_lossy())
}
