//! Runs the learner's program on one input, within limits on its time and its output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use slam_tutor::{Question, escape};

use crate::failure::Failure;

/// The most that is read of standard output, and of standard error.
pub(crate) const MAX_OUTPUT_MIB: usize = 16;
const POLL: Duration = Duration::from_millis(2);

/// A command with placeholders.
pub(crate) struct Program {
    words: Vec<OsString>,
    pub(crate) timeout: Duration,
    /// The program has a process group of its own, which Ctrl-C does not reach. So we end it.
    interrupted: Arc<AtomicBool>,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) output: String,
    pub(crate) errors: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

fn placeholders(question: Question) -> [(&'static str, u64); 3] {
    [("{cards}", question.cards), ("{times}", question.times), ("{target}", question.target)]
}

impl Program {
    /// `words` is not empty.
    pub(crate) fn new(words: Vec<OsString>, timeout: Duration) -> io::Result<Self> {
        let interrupted = Arc::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Self { words, timeout, interrupted })
    }

    /// The placeholders that it lacks, for the numbers of `question` that are not the puzzle's.
    pub(crate) fn lacks(&self, question: Question) -> Vec<&'static str> {
        let has =
            |name| self.words.iter().any(|it| it.to_str().is_some_and(|it| it.contains(name)));
        let usual = placeholders(question.part.into());
        let changed = placeholders(question).into_iter().filter(|it| !usual.contains(it));
        changed.map(|(name, _)| name).filter(|&name| !has(name)).collect()
    }

    pub(crate) fn run(&self, input: &str, question: Question) -> Result<Run, Failure> {
        let write = || {
            let mut file = tempfile::Builder::new().prefix("case-").suffix(".txt").tempfile()?;
            file.write_all(input.as_bytes())?;
            Ok((file.reopen()?, file.into_temp_path()))
        };
        let (stdin, path) =
            write().map_err(|error| Failure::Write { name: "a temporary file".into(), error })?;
        let fill = |word: &OsString| {
            let Some(mut word) = word.to_str().map(str::to_owned) else { return word.clone() };
            for (name, number) in placeholders(question) {
                word = word.replace(name, &number.to_string());
            }
            word.replace("{input}", &path.to_string_lossy()).into()
        };
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(fill));
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());

        let name = escape(&self.words[0].to_string_lossy());
        let run = spawn_with_children(command).and_then(|mut child| self.watch(&mut *child));
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Failure::Interrupted);
        }
        run.map_err(|error| Failure::Start { name, error })
    }

    fn watch(&self, child: &mut dyn ChildWrapper) -> io::Result<Run> {
        let streams = [Stream::read(child.stdout().take()), Stream::read(child.stderr().take())];
        let start = Instant::now();
        let ending = loop {
            let status = child.try_wait()?;
            if streams.iter().any(Stream::is_flooded) {
                break Ending::Flooded;
            } else if let Some(status) = status {
                break Ending::Exited(status);
            } else if start.elapsed() > self.timeout || self.interrupted.load(Ordering::Relaxed) {
                break Ending::TimedOut;
            }
            thread::sleep(POLL);
        };
        // This fails if the program and all its children have ended already.
        let _ = child.kill();
        let [output, errors] = streams.map(Stream::finish);
        Ok(Run { ending, output, errors })
    }
}

fn spawn_with_children(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// A pipe, read by a thread of its own so that the program never waits for us.
struct Stream {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Stream {
    fn read(pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(pipe) = pipe else { return };
            let (mut pipe, mut chunk) = (pipe.take((MAX_OUTPUT_MIB << 20) as u64 + 1), [0; 8192]);
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                shared.lock().unwrap_or_else(PoisonError::into_inner).extend(&chunk[..length]);
            }
        });
        Self { bytes, reader }
    }

    fn is_flooded(&self) -> bool {
        self.bytes.lock().is_ok_and(|bytes| bytes.len() > MAX_OUTPUT_MIB << 20)
    }

    /// A build tool's daemon can leave the group and keep the pipe open, so the wait is short.
    fn finish(self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < Duration::from_millis(500) {
            thread::sleep(POLL);
        }
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    }
}
