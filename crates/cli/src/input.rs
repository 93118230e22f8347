//! Reads the user's file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use slam_solver::{Line, Shuffle};

use crate::escape::escape;
use crate::failure::Failure;

pub(crate) const MAX_MIB: usize = 64;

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

    /// Passes the parsed lines to `work`.
    pub(crate) fn with_lines<T>(
        &self,
        work: impl FnOnce(&[Line]) -> Result<T, slam_tutor::Error>,
    ) -> Result<T, Failure> {
        self.with_text(|text| {
            Ok(work(&slam_parser::parse(text).map_err(slam_solver::Error::from)?)?)
        })
    }

    /// Passes the text to `work`. A failure that names a line comes back with that line attached.
    pub(crate) fn with_text<T>(
        &self,
        work: impl FnOnce(&str) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let bytes = self.bytes()?;
        // A byte-order mark selects UTF-16. Valid UTF-8 is borrowed, not copied.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        work(&text).map_err(|failure| failure.with_excerpt(&text))
    }

    /// The file's name, fit to print, or `None` for standard input.
    pub(crate) fn name(&self) -> Option<String> {
        self.path().map(|path| escape(&path.to_string_lossy()))
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }

    fn bytes(&self) -> Result<Vec<u8>, Failure> {
        let limit = MAX_MIB << 20;
        let mut bytes = Vec::new();
        let mut fill =
            |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
        let length = match self.path() {
            Some(path) => File::open(path).and_then(|mut file| fill(&mut file)),
            None if io::stdin().is_terminal() => return Err(Failure::NoInput),
            None => fill(&mut io::stdin()),
        };
        match length {
            Ok(length) if length > limit => Err(Failure::TooLarge),
            Ok(_) => Ok(bytes),
            Err(error) => {
                let name = self.name().unwrap_or_else(|| "standard input".to_owned());
                Err(Failure::Read { name, error })
            }
        }
    }
}
