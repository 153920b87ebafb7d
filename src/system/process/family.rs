//! Every process that descends from one child, even one that has left its group or lost its parent.
//!
//! They are known by a variable of the environment that only this child was given.

use std::ffi::OsString;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, iter};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// A member may start another while it is being ended.
const SWEEPS: usize = 5;

pub struct Descendants {
    variable: String,
    founder: Option<u32>,
}

impl Descendants {
    pub fn new() -> Self {
        static FAMILIES: AtomicU64 = AtomicU64::new(0);
        let number = FAMILIES.fetch_add(1, Ordering::Relaxed);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        Self {
            founder: None,
            variable: format!("BUNKAI_FAMILY_{}_{number}_{now}", std::process::id()),
        }
    }

    /// The name of the variable to set for the child.
    pub fn variable(&self) -> &str {
        &self.variable
    }

    #[must_use]
    pub fn founded_by(self, child: u32) -> Self {
        Self { founder: Some(child), ..self }
    }

    /// The bytes that its members hold in memory.
    pub fn memory(&self) -> u64 {
        self.total(Process::memory)
    }

    pub fn processor_time(&self) -> Duration {
        Duration::from_millis(self.total(Process::accumulated_cpu_time))
    }

    fn total(&self, measure: fn(&Process) -> u64) -> u64 {
        let (mut system, members) = self.members();
        let usage = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), false, usage);
        members.iter().filter_map(|&pid| system.process(pid)).map(measure).sum()
    }

    /// Spares a member that has one of `daemons` as an argument, and those below it.
    pub fn end_all_but(&self, daemons: &[OsString]) {
        for _ in 0..SWEEPS {
            let (system, members) = self.members();
            let members = members.iter().filter_map(|&pid| system.process(pid));
            let members = members.filter(|member| !serves_a_daemon(member, &system, daemons));
            if members.filter(|member| member.kill()).count() == 0 {
                return;
            }
        }
    }

    fn members(&self) -> (System, Vec<Pid>) {
        let mut system = System::new();
        let mut members = self.founder.and_then(started_since).unwrap_or_else(younger_than_bunkai);
        let environment = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_environ(UpdateKind::Always)
            .with_cmd(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), false, environment);
        let mark = format!("{}=1", self.variable);
        let is_marked = |process: &Process| process.environ().iter().any(|entry| *entry == *mark);
        members.retain(|&pid| system.process(pid).is_some_and(is_marked));
        (system, members)
    }
}

/// Bunkai's own children, from `first` on.
#[cfg(target_os = "linux")]
pub fn children_since(first: u32) -> Vec<u32> {
    let young = started_since(first).unwrap_or_else(younger_than_bunkai);
    let (mut system, bare) = (System::new(), ProcessRefreshKind::nothing().without_tasks());
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&young), false, bare);
    let bunkai = Some(Pid::from_u32(std::process::id()));
    let children = system.processes().values().filter(|process| process.parent() == bunkai);
    children.map(|child| child.pid().as_u32()).collect()
}

fn serves_a_daemon(process: &Process, system: &System, daemons: &[OsString]) -> bool {
    let line = iter::successors(Some(process), |child| system.process(child.parent()?));
    // Ids are reused, so parents could lead round in a circle.
    line.take(system.processes().len()).any(|it| it.cmd().iter().any(|arg| daemons.contains(arg)))
}

/// A short cut for Linux, whose ids count upwards. `None` elsewhere, or if they have wrapped round.
fn started_since(founder: u32) -> Option<Vec<Pid>> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let latest: u32 = load.split_whitespace().last()?.parse().ok()?;
    let names = fs::read_dir("/proc").ok()?.flatten().map(|entry| entry.file_name());
    let ids = names.filter_map(|name| name.to_str()?.parse().ok());
    (latest >= founder).then(|| ids.filter(|&id| id >= founder).map(Pid::from_u32).collect())
}

/// Nothing older can be a descendant, and so is not looked into.
fn younger_than_bunkai() -> Vec<Pid> {
    let mut system = System::new();
    let bare = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
    let born = system.process(Pid::from_u32(std::process::id())).map_or(0, Process::start_time);
    let young = system.processes().values().filter(|process| process.start_time() >= born);
    young.map(Process::pid).collect()
}
