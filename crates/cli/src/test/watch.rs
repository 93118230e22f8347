//! Waits for a running program, within limits on its time and its output.

use std::io::{self, Read};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;
use slam_tutor::Ending;

/// The most that is read of standard output, and of standard error.
pub(super) const MAX_OUTPUT_MIB: usize = 16;
const POLL: Duration = Duration::from_millis(2);
/// How often the output of a program that may be stopped early is looked at.
const LOOK: Duration = Duration::from_millis(100);

pub(super) struct Watch {
    pub(super) timeout: Duration,
    /// The program has a session of its own, which neither Ctrl-C nor a closed terminal reaches.
    /// So we end it.
    interrupted: Arc<AtomicBool>,
}

pub(super) struct Run {
    pub(super) end: End,
    pub(super) output: String,
    pub(super) errors: String,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// It had printed all that was needed, and was still running.
    CutShort,
}

impl Run {
    /// How it ended, in the tutor's terms.
    pub(super) fn ending(&self) -> Ending {
        match self.end {
            End::Exited(status) if status.success() => Ending::Finished,
            // A debug build in Rust says so.
            End::Exited(_) if self.errors.contains("multiply with overflow") => Ending::Overflowed,
            End::Exited(_) => Ending::Crashed,
            End::TimedOut | End::Flooded | End::CutShort => Ending::Stopped,
        }
    }

    pub(super) fn used_up_a_limit(&self) -> bool {
        matches!(self.end, End::TimedOut | End::Flooded)
    }
}

impl Watch {
    pub(super) fn new(timeout: Duration) -> io::Result<Self> {
        let interrupted = Arc::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupted))?;
        Ok(Self { timeout, interrupted })
    }

    pub(super) fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub(super) fn wait(
        &self,
        child: &mut dyn ChildWrapper,
        is_enough: Option<&impl Fn(&str) -> bool>,
    ) -> io::Result<Run> {
        let output = Stream::read(child.stdout().take());
        let errors = Stream::read(child.stderr().take());
        let (start, mut last_look, mut enough) = (Instant::now(), Instant::now(), None);
        let end = loop {
            // The wrapper would also wait for the program's children, such as a build server.
            let status = child.inner_mut().try_wait()?;
            if output.is_flooded() || errors.is_flooded() {
                break End::Flooded;
            } else if let Some(status) = status {
                break End::Exited(status);
            } else if start.elapsed() > self.timeout || self.was_interrupted() {
                break End::TimedOut;
            } else if let Some(is_enough) = is_enough
                && last_look.elapsed() > LOOK
            {
                // It takes two looks, so that a program that is about to finish is left to do so.
                let was_enough = enough.is_some();
                enough = Some(output.text()).filter(|text| is_enough(text));
                last_look = Instant::now();
                if was_enough && enough.is_some() {
                    break End::CutShort;
                }
            }
            thread::sleep(POLL);
        };
        // This fails if the program and all its children have ended already.
        let _ = child.kill();
        let seen = enough.filter(|_| matches!(end, End::CutShort));
        Ok(Run { end, output: seen.unwrap_or_else(|| output.finish()), errors: errors.finish() })
    }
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

    /// What has come so far.
    fn text(&self) -> String {
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    }

    /// A build tool's daemon can leave the group and keep the pipe open, so the wait is short.
    fn finish(self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < Duration::from_millis(500) {
            thread::sleep(POLL);
        }
        self.text()
    }
}
