//! Ctrl-C and its kin. The program has a session of its own, which they do not reach. So while it
//! runs we only note the signal, and give in to it once the program and its files are gone.
//! Ctrl-Z is ignored, since the program would run on with nobody to hold it to its limits.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

pub(super) struct Signals {
    watched: Vec<c_int>,
    /// One more than the index of the signal that came, or else 0.
    came: Arc<AtomicUsize>,
    /// While this is set, a signal acts at once.
    is_idle: Arc<AtomicBool>,
}

impl Signals {
    pub(super) fn new() -> io::Result<Self> {
        // A handler that sets a flag which nobody reads is safe Rust's way to ignore a signal.
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGTSTP, Arc::default())?;
        let watched: Vec<_> = TERM_SIGNALS.iter().copied().chain(hang_up()).collect();
        let (came, is_idle) = (Arc::default(), Arc::new(AtomicBool::new(true)));
        for (number, &signal) in (1..).zip(&watched) {
            flag::register_usize(signal, Arc::clone(&came), number)?;
            flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
        }
        Ok(Self { watched, came, is_idle })
    }

    pub(super) fn has_come(&self) -> bool {
        self.came.load(SeqCst) > 0
    }

    /// Holds signals back during `work`, which should stop early if one [has come](Self::has_come).
    pub(super) fn deferred<T>(&self, work: impl FnOnce() -> T) -> io::Result<T> {
        self.is_idle.store(false, SeqCst);
        let done = work();
        self.is_idle.store(true, SeqCst);
        if let Some(index) = self.came.load(SeqCst).checked_sub(1) {
            // A shell stops its loop only if we die of the signal itself.
            low_level::emulate_default_handler(self.watched[index])?;
        }
        Ok(done)
    }
}

/// The signal for a closed terminal, unless `nohup` has had it ignored. Safe Rust cannot ask the
/// system about that, but a child inherits it, so we see whether one survives the signal.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status();
    let is_ignored = probe.is_ok_and(|status| status.success());
    (!is_ignored).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
