//! A child and all that it starts, which end together.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::family::Descendants;
#[cfg(target_os = "linux")]
use super::orphans::{Adoption, stop_adopting};
#[cfg(unix)]
use super::watchdog;
use crate::system::interrupt;

/// The time that a program gets to tidy up between being asked to stop and being killed.
#[cfg(unix)]
const GRACE: Duration = Duration::from_millis(100);
const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(5);
const WEIGH_EVERY: Duration = Duration::from_millis(150);

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By a signal that bunkai did not send.
    Crashed,
    TimedOut,
    /// Past the cap that `Program::memory` set.
    OutOfMemory,
    /// The user interrupted bunkai.
    Interrupted,
}

/// Dropping it ends every process in it, and those that have left it.
pub struct Group {
    child: Box<dyn ChildWrapper>,
    family: Descendants,
    memory_cap: Option<u64>,
    weighed: Instant,
    /// Spared if the child ends by itself.
    daemons: Vec<OsString>,
    #[cfg(target_os = "linux")]
    _adoption: Adoption,
}

impl Group {
    pub fn spawn(
        mut command: Command,
        memory_cap: Option<u64>,
        daemons: Vec<OsString>,
    ) -> io::Result<Self> {
        interrupt::catch();
        let family = Descendants::new();
        command.env(family.variable(), "1");
        let mut command = CommandWrap::from(command);
        // A session, unlike a plain group, has no terminal to read or to be stopped by.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        // With `KillOnDrop`, Windows ends the job even if bunkai is killed outright.
        #[cfg(windows)]
        command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
        #[cfg(target_os = "linux")]
        let adoption = {
            if !daemons.is_empty() {
                stop_adopting();
            }
            Adoption::begin()
        };
        let child = command.spawn()?;
        #[cfg(target_os = "linux")]
        adoption.note(child.id());
        #[cfg(unix)]
        watchdog::watch(child.id());
        let family = family.founded_by(child.id());
        Ok(Self {
            child,
            family,
            memory_cap,
            weighed: Instant::now(),
            daemons,
            #[cfg(target_os = "linux")]
            _adoption: adoption,
        })
    }

    /// Waits at most `time` for the child itself to end.
    pub fn wait(&mut self, time: Duration) -> Ending {
        let started = Instant::now();
        loop {
            match self.ending() {
                Some(ending) => return ending,
                None if interrupt::requested() => return Ending::Interrupted,
                None if self.has_outgrown_its_cap() => return Ending::OutOfMemory,
                None if started.elapsed() >= time => return Ending::TimedOut,
                None => thread::sleep((started.elapsed() / 20).clamp(SHORTEST_NAP, LONGEST_NAP)),
            }
        }
    }

    /// `None` while the child runs.
    pub fn ending(&mut self) -> Option<Ending> {
        // The wrapper would wait for all that the child has left running.
        let status = self.child.inner_mut().try_wait().transpose()?;
        Some(status.ok().and_then(|status| status.code()).map_or(Ending::Crashed, Ending::Exited))
    }

    pub fn family(&self) -> &Descendants {
        &self.family
    }

    /// Cheap to ask often: it looks only now and then.
    pub fn has_outgrown_its_cap(&mut self) -> bool {
        let Some(cap) = self.memory_cap.filter(|_| self.weighed.elapsed() >= WEIGH_EVERY) else {
            return false;
        };
        let memory = self.family.memory();
        self.weighed = Instant::now();
        memory > cap
    }

    #[cfg(unix)]
    fn ask_to_stop(&mut self) {
        const SIGTERM: i32 = 15;
        let asked = Instant::now();
        if self.ending().is_none() && self.child.signal(SIGTERM).is_ok() {
            while self.ending().is_none() && asked.elapsed() < GRACE {
                thread::sleep(SHORTEST_NAP);
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // The daemon of a run that must be stopped may be what is stuck.
        if self.ending().is_none() || interrupt::requested() {
            self.daemons.clear();
        }
        #[cfg(unix)]
        self.ask_to_stop();
        // Both fail when everything has already ended, which is the aim.
        let _ = self.child.start_kill();
        #[cfg(unix)]
        watchdog::forget(self.child.id());
        if cfg!(unix) {
            let _ = self.child.inner_mut().wait();
            self.family.end_all_but(&self.daemons);
        } else {
            // Nothing can leave a job, and no file can be deleted until its holder has gone.
            let _ = self.child.wait();
        }
    }
}
