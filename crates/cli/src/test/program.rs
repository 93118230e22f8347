//! Starts the learner's program on one case.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};
use slam_tutor::{Case, Part, Question, Run};
use tempfile::TempPath;

use super::signals::Signals;
use super::watch::{IsEnough, Outputs, Stop, Watch};
use crate::failure::Failure;
use crate::input;

const INPUT: &str = "{input}";

/// A command with placeholders.
pub(crate) struct Program {
    words: Vec<OsString>,
    pub(super) watch: Watch,
}

fn placeholders(question: Question) -> [(&'static str, u64); 3] {
    [("{cards}", question.cards), ("{times}", question.times), ("{target}", question.target)]
}

impl Program {
    /// `words` is not empty.
    pub(crate) fn new(words: Vec<OsString>, timeout: Duration) -> io::Result<Self> {
        Ok(Self { words, watch: Watch { timeout, signals: Signals::new()? } })
    }

    /// The first word of the command.
    fn path(&self) -> &Path {
        Path::new(&self.words[0])
    }

    pub(super) fn takes_the_file(&self) -> bool {
        self.has(INPUT)
    }

    pub(super) fn takes_a_number(&self) -> bool {
        placeholders(Part::One.into()).iter().any(|(name, _)| self.has(name))
    }

    /// The placeholders that it lacks, for the numbers of `question` that are not the puzzle's.
    pub(super) fn lacks(&self, question: Question) -> Vec<&'static str> {
        let usual = placeholders(question.part.into());
        let changed = placeholders(question).into_iter().filter(|it| !usual.contains(it));
        changed.map(|(name, _)| name).filter(|&name| !self.has(name)).collect()
    }

    pub(super) fn can_run(&self, case: &Case) -> bool {
        self.lacks(case.question).is_empty()
    }

    /// Whether one of the arguments is a file that is not there, and that the `message` names.
    pub(super) fn names_a_missing_file(&self, message: &str) -> bool {
        let files = self.words[1..].iter().map(Path::new).filter(|it| it.extension().is_some());
        let mut missing = files.filter(|it| !it.exists()).filter_map(|it| it.file_name()?.to_str());
        missing.any(|name| message.contains(name))
    }

    fn has(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.to_str().is_some_and(|it| it.contains(placeholder)))
    }

    /// With `is_enough`, the program is stopped as soon as its output is.
    pub(super) fn run(
        &self,
        case: &Case,
        is_enough: Option<IsEnough>,
    ) -> Result<(Run, Stop), Failure> {
        self.watch.signals.deferred(|| self.run_with_files(case, is_enough))?
    }

    fn run_with_files(
        &self,
        case: &Case,
        is_enough: Option<IsEnough>,
    ) -> Result<(Run, Stop), Failure> {
        let unwritten = |error| Failure::Write { name: "a temporary file".into(), error };
        let (stdin, path) = temporary(&case.input).map_err(unwritten)?;
        let outputs = Outputs::new().map_err(unwritten)?;
        let [stdout, stderr] = outputs.handles().map_err(unwritten)?;
        let fill = |word: &OsString| {
            let Some(mut word) = word.to_str().map(str::to_owned) else { return word.clone() };
            for (name, number) in placeholders(case.question) {
                word = word.replace(name, &number.to_string());
            }
            word.replace(INPUT, &path.to_string_lossy()).into()
        };
        let mut command = Command::new(located(&self.words[0]));
        command.args(self.words[1..].iter().map(fill));
        // Otherwise Python holds back what it has printed, and that is lost if it has to be stopped.
        command.env("PYTHONUNBUFFERED", "1");
        // On Windows it would write to a file in the local code page, and crash on a tick.
        command.env("PYTHONIOENCODING", "utf-8");
        command.stdin(stdin).stdout(stdout).stderr(stderr);

        let run =
            self.spawn(command).and_then(|mut it| self.watch.wait(&mut *it, &outputs, is_enough));
        run.map_err(|error| {
            let advice = advice(self.path(), &error);
            Failure::Start { name: input::name(self.path()), error, advice }
        })
    }

    /// It gets a session of its own, so that its children can be ended with it, and so that it has
    /// no terminal to wait for.
    fn spawn(&self, command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        // The system would hand such a file to a shell, whatever its language.
        if cfg!(unix) && self.path().components().count() > 1 && is_bare_text(self.path()) {
            return Err(io::Error::new(ErrorKind::InvalidData, "it is text with no #! line"));
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }
}

/// A file with this text. It is open only for reading, since on Windows a writer locks others out.
fn temporary(text: &str) -> io::Result<(File, TempPath)> {
    let mut file = tempfile::Builder::new().prefix("case-").suffix(".txt").tempfile()?;
    file.write_all(text.as_bytes())?;
    let path = file.into_temp_path();
    Ok((File::open(&path)?, path))
}

/// Windows looks only for `npm.exe`, where a shell finds `npm.cmd` too.
fn located(program: &OsStr) -> OsString {
    #[cfg(windows)]
    if let Ok(path) = which::which(program) {
        return path.into();
    }
    program.to_owned()
}

/// Whether the file is neither a compiled program, whose header has zero bytes, nor names its own
/// interpreter.
fn is_bare_text(path: &Path) -> bool {
    let mut start = vec![];
    let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    read.is_ok() && !start.contains(&0) && !start.starts_with(b"#!")
}

/// What to do about a `program` that could not be started.
fn advice(program: &Path, error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::NotFound if program.is_file() && program.components().count() == 1 => {
            "\nFor a file in this folder, put ./ before its name, or the program that runs it."
        }
        ErrorKind::NotFound if program.is_file() => {
            "\nThe file is there, so see to the interpreter on its #! line, and to its line ends."
        }
        ErrorKind::NotFound if program.to_string_lossy().contains(' ') => {
            "\nGive the program and its arguments as separate words."
        }
        ErrorKind::PermissionDenied if program.is_file() => {
            "\nThe file is not executable. Make it so, or put the program that runs it first."
        }
        _ if program.is_file() => "\nPut the program that runs it first, as in `python3 mine.py`.",
        _ => "",
    }
}
