//! Ends a descendant that has left its session and dropped its environment, so that nothing marks
//! it as ours. Linux can make bunkai the parent of such a process when its own parent ends.
//!
//! Nothing says which program an orphan came from, so orphans are ended when no program is running.

use std::sync::{LazyLock, Mutex};

use nix::errno::Errno;
use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
use nix::unistd::{Pid, getsid};

use super::family::children_since;

/// Ending an orphan makes orphans of its children.
const GENERATIONS: usize = 20;

static ORPHANAGE: LazyLock<Mutex<Orphanage>> = LazyLock::new(|| {
    Mutex::new(Orphanage { is_open: has_no_strangers(), programs: 0, first_child: None })
});

struct Orphanage {
    is_open: bool,
    programs: usize,
    first_child: Option<u32>,
}

/// Held from before a program starts until it has been ended.
pub struct Adoption(());

impl Adoption {
    pub fn begin() -> Self {
        if let Ok(mut orphanage) = ORPHANAGE.lock() {
            orphanage.programs += 1;
            orphanage.is_open = orphanage.is_open && set_child_subreaper(true).is_ok();
        }
        Self(())
    }

    pub fn note(&self, child: u32) {
        if let Ok(mut orphanage) = ORPHANAGE.lock() {
            orphanage.first_child = Some(orphanage.first_child.map_or(child, |it| it.min(child)));
        }
    }
}

impl Drop for Adoption {
    fn drop(&mut self) {
        // While this is locked no program can start, and be taken for an orphan.
        let Ok(mut orphanage) = ORPHANAGE.lock() else { return };
        orphanage.programs -= 1;
        if orphanage.programs == 0 && orphanage.is_open {
            orphanage.first_child.take().into_iter().for_each(end_orphans);
            let _ = set_child_subreaper(false);
        }
    }
}

/// For good, since something is about to start that is meant to outlive bunkai.
pub fn stop_adopting() {
    if let Ok(mut orphanage) = ORPHANAGE.lock() {
        orphanage.is_open = false;
        let _ = set_child_subreaper(false);
    }
}

/// After a shell's `exec` bunkai may have children that it did not start, and the first process of
/// a container gets everyone's orphans.
fn has_no_strangers() -> bool {
    let only_look = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    std::process::id() != 1 && waitid(Id::All, only_look) == Err(Errno::ECHILD)
}

/// Bunkai's own helpers stay in its session, which no program is in or can join.
fn end_orphans(first_child: u32) {
    let is_elsewhere = |child: &Pid| getsid(Some(*child)).is_ok_and(|it| Ok(it) != getsid(None));
    for _ in 0..GENERATIONS {
        let children = children_since(first_child).into_iter();
        let orphans = children.map(|id| Pid::from_raw(id.cast_signed())).filter(is_elsewhere);
        let killed = Vec::from_iter(orphans.filter(|&it| kill(it, Signal::SIGKILL).is_ok()));
        if killed.is_empty() {
            return;
        }
        for orphan in killed {
            let _ = waitpid(orphan, None);
        }
    }
}
