//! Waits for a running program, within limits on its time, its memory and its output.

use std::fs::File;
use std::io::{self, Read};
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;
use slam_tutor::{Ending, Run};
use tempfile::NamedTempFile;

use super::family::Family;
use super::signals::Signals;

/// The most that is read of standard output, and of standard error.
pub(super) const MAX_OUTPUT_MIB: u64 = 16;
pub(super) const MAX_MEMORY_GIB: u64 = 2;
const POLL: Duration = Duration::from_millis(2);
/// How often we look at the memory, and at the output of a program that may be stopped early.
const LOOK: Duration = Duration::from_millis(100);

/// Whether a program that was stopped now would have printed all that is needed.
pub(super) type IsEnough<'a> = &'a dyn Fn(&Run) -> bool;

/// Why we stopped waiting for a program.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    OverMemory,
    /// It had printed all that was needed, or we were told to stop.
    CutShort,
}

impl Stop {
    pub(super) fn is_at_a_limit(self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded | Self::OverMemory)
    }

    fn ending(self) -> Ending {
        match self {
            Self::Exited(status) if status.success() => Ending::Finished,
            Self::Exited(_) => Ending::Crashed,
            Self::OverMemory => Ending::OutOfMemory,
            Self::TimedOut | Self::Flooded | Self::CutShort => Ending::Stopped,
        }
    }
}

/// Where a program writes. These are files, since Node drops what it has not yet put into a pipe
/// when it exits.
pub(super) struct Outputs([NamedTempFile; 2]);

impl Outputs {
    pub(super) fn new() -> io::Result<Self> {
        // On Unix, a program may open `/dev/stdout` anew, and appending keeps what it wrote there. On
        // Windows, a handle that only appends lacks a right that programs under Git Bash ask for.
        let file = || tempfile::Builder::new().append(cfg!(unix)).tempfile();
        Ok(Self([file()?, file()?]))
    }

    /// Standard output and standard error.
    pub(super) fn handles(&self) -> io::Result<[File; 2]> {
        Ok([self.0[0].as_file().try_clone()?, self.0[1].as_file().try_clone()?])
    }

    fn is_flooded(&self) -> bool {
        let is_over = |file: &File| file.metadata().is_ok_and(|it| it.len() > MAX_OUTPUT_MIB << 20);
        self.0.iter().any(|file| is_over(file.as_file()))
    }

    /// What has been written so far.
    fn read(&self, ending: Ending) -> io::Result<Run> {
        let text = |file: &NamedTempFile| -> io::Result<String> {
            let mut bytes = vec![];
            file.reopen()?.take(MAX_OUTPUT_MIB << 20).read_to_end(&mut bytes)?;
            Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
        };
        Ok(Run::new(&text(&self.0[0])?, &text(&self.0[1])?, ending))
    }
}

pub(super) struct Watch {
    pub(super) timeout: Duration,
    pub(super) signals: Signals,
}

impl Watch {
    /// However the wait ends, none of the program's processes is left.
    pub(super) fn wait(
        &self,
        child: &mut dyn ChildWrapper,
        outputs: &Outputs,
        is_enough: Option<IsEnough>,
    ) -> io::Result<(Run, Stop)> {
        let run = Family::of(child.id()).and_then(|mut family| {
            let stop = self.until_it_stops(child, &mut family, outputs, is_enough);
            // This is read first: what a shell says of its children's death is not the program's.
            let run = stop.and_then(|stop| Ok((outputs.read(stop.ending())?, stop)));
            family.kill();
            run
        });
        // This collects the program's status, and fails if it had ended already.
        let _ = child.kill();
        run
    }

    fn until_it_stops(
        &self,
        child: &mut dyn ChildWrapper,
        family: &mut Family,
        outputs: &Outputs,
        is_enough: Option<IsEnough>,
    ) -> io::Result<Stop> {
        let (start, mut last_look, mut was_enough) = (Instant::now(), Instant::now(), false);
        loop {
            // The wrapper would also wait for the program's children, such as a build server.
            let status = child.inner_mut().try_wait()?;
            if outputs.is_flooded() {
                return Ok(Stop::Flooded);
            } else if let Some(status) = status {
                return Ok(Stop::Exited(status));
            } else if start.elapsed() > self.timeout {
                return Ok(Stop::TimedOut);
            } else if self.signals.has_come() {
                return Ok(Stop::CutShort);
            }
            if last_look.elapsed() > LOOK {
                if family.resident_memory() > MAX_MEMORY_GIB << 30 {
                    return Ok(Stop::OverMemory);
                }
                if let Some(is_enough) = is_enough {
                    // It takes two looks, so that a program that is about to finish is left to do so.
                    let is_enough = is_enough(&outputs.read(Ending::Stopped)?);
                    if was_enough && is_enough {
                        return Ok(Stop::CutShort);
                    }
                    was_enough = is_enough;
                }
                last_look = Instant::now();
            }
            thread::sleep(POLL);
        }
    }
}
