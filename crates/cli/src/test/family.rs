//! A program's process, and all the processes that it has started.

use std::io;
use std::iter::successors;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// A member may start another while it is being ended, so the search is repeated up to this often.
const MOST_ROUNDS: usize = 20;

pub(super) struct Family {
    head: Pid,
    system: System,
}

impl Family {
    pub(super) fn of(process: u32) -> io::Result<Self> {
        let system = System::new().map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self { head: Pid::from_u32(process), system })
    }

    /// The bytes that they hold in memory. A limit on address space would not do in place of this,
    /// since Java, Go and Node reserve far more than they use.
    pub(super) fn resident_memory(&mut self) -> u64 {
        self.members().iter().map(|process| process.memory()).sum()
    }

    pub(super) fn kill(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let killed = self.members().iter().filter(|process| process.kill()).count();
            if killed == 0 {
                break;
            }
        }
    }

    /// The living descendants of the head, and on Unix the orphans in its session.
    fn members(&mut self) -> Vec<&Process> {
        let wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = self.system.processes();
        // Windows may have given the number of a dead parent to a younger process.
        let parent = |child: &Process| {
            all.get(&child.parent()?).filter(|parent| parent.start_time() <= child.start_time())
        };
        let is_a_member = |process: &&Process| {
            let mut ancestors = successors(Some(*process), |it| parent(it)).take(all.len());
            ancestors.any(|it| it.pid() == self.head)
                || (cfg!(unix) && process.session_id() == Some(self.head))
        };
        all.values().filter(|it| it.status() != ProcessStatus::Zombie).filter(is_a_member).collect()
    }
}
