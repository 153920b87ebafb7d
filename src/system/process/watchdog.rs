//! Ends the running children if bunkai is killed outright, and so cannot end them itself.
//!
//! One shell hears which process groups are running. Its input ends when bunkai does, however that
//! comes about, and it then kills the groups that it heard of last.

use std::collections::BTreeSet;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex};

const SCRIPT: &str = r#"while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done"#;

static WATCHDOG: LazyLock<Mutex<Watchdog>> =
    LazyLock::new(|| Mutex::new(Watchdog { shell: start_shell(), groups: BTreeSet::new() }));

struct Watchdog {
    /// Without one, programs still run, and only this last resort is lost.
    shell: Option<Child>,
    groups: BTreeSet<u32>,
}

pub fn watch(group: u32) {
    report(|groups| groups.insert(group));
}

/// The id of a group that has ended may be given to someone else's.
pub fn forget(group: u32) {
    report(|groups| groups.remove(&group));
}

fn report(change: impl FnOnce(&mut BTreeSet<u32>) -> bool) {
    let Ok(mut watchdog) = WATCHDOG.lock() else { return };
    if change(&mut watchdog.groups) {
        let line = Vec::from_iter(watchdog.groups.iter().map(u32::to_string)).join(" ") + "\n";
        if let Some(input) = watchdog.shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            let _ = input.write_all(line.as_bytes());
        }
    }
}

/// It has a group of its own, so that a signal to all of bunkai's group misses it.
fn start_shell() -> Option<Child> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).env_clear().current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
}
