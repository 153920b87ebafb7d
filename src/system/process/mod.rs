//! Runs other people's programs in bounded time and memory, and ends what they leave running.

mod capture;
mod conversation;
mod family;
mod group;
#[cfg(target_os = "linux")]
mod orphans;
#[cfg(unix)]
mod watchdog;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub use capture::Captured;
pub use conversation::{Conversation, Reply};
pub use group::Ending;

use crate::problem::{Problem, reason};
use capture::Capture;
use group::Group;

/// A command line, with the folder and the extra environment that it runs in. No shell reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    name: OsString,
    args: Vec<OsString>,
    folder: Option<PathBuf>,
    env: Vec<(OsString, OsString)>,
    memory_cap: Option<u64>,
    daemons: Vec<OsString>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// The bytes kept of each output stream: half from its start and half from its end.
    pub output: usize,
}

#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: Captured,
    pub stderr: Captured,
    pub elapsed: Duration,
}

impl Program {
    pub fn new(name: impl Into<OsString>) -> Self {
        Self {
            name: name.into(),
            args: Vec::new(),
            folder: None,
            env: Vec::new(),
            memory_cap: None,
            daemons: Vec::new(),
        }
    }

    #[must_use]
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    #[must_use]
    pub fn in_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    #[must_use]
    pub fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    /// Stops it when it and its descendants together hold more than `bytes`.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory_cap: Some(bytes), ..self }
    }

    /// Leaves running a daemon that it starts with one of these arguments, and that daemon's own
    /// processes, unless the program has to be stopped.
    #[must_use]
    pub fn sparing(self, daemons: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { daemons: daemons.into_iter().map(Into::into).collect(), ..self }
    }

    /// Runs to the end, with `input` as all of its standard input.
    pub fn run(&self, input: Vec<u8>, limits: Limits) -> Result<Finished, Problem> {
        self.try_run(input, limits).map_err(|error| self.cannot_start(&error))
    }

    /// Runs with no input, and gives both output streams as `stdout`, in the order of writing.
    pub fn run_merged(&self, limits: Limits) -> Result<Finished, Problem> {
        self.try_run_merged(limits).map_err(|error| self.cannot_start(&error))
    }

    /// Starts the program, to exchange lines with it. `output` caps a line and the kept `stderr`.
    pub fn converse(&self, output: usize) -> Result<Conversation, Problem> {
        let spawn = |stdin, stdout, stderr| self.spawn(stdin, stdout, stderr);
        Conversation::start(spawn, output).map_err(|error| self.cannot_start(&error))
    }

    fn try_run(&self, input: Vec<u8>, limits: Limits) -> io::Result<Finished> {
        let (stdin, mut feed) = io::pipe()?;
        let (stdout, stdout_pipe) = Capture::start(limits.output)?;
        let (stderr, stderr_pipe) = Capture::start(limits.output)?;
        let group = self.spawn(stdin.into(), stdout_pipe.into(), stderr_pipe.into())?;
        // A program is free to ignore its input, so this write may block or fail.
        thread::spawn(move || feed.write_all(&input));
        let (ending, elapsed) = see_out(group, limits.time);
        Ok(Finished { ending, stdout: stdout.finish(), stderr: stderr.finish(), elapsed })
    }

    fn try_run_merged(&self, limits: Limits) -> io::Result<Finished> {
        let (output, pipe) = Capture::start(limits.output)?;
        let group = self.spawn(Stdio::null(), pipe.try_clone()?.into(), pipe.into())?;
        let (ending, elapsed) = see_out(group, limits.time);
        Ok(Finished { ending, stdout: output.finish(), stderr: Captured::default(), elapsed })
    }

    fn spawn(&self, stdin: Stdio, stdout: Stdio, stderr: Stdio) -> io::Result<Group> {
        let mut command = Command::new(self.resolved());
        command
            .args(&self.args)
            .envs(self.env.iter().cloned())
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Group::spawn(command, self.memory_cap, self.daemons.clone())
    }

    /// Finds `./gradlew` in the program's own folder and `npm.cmd` on Windows, as a shell would.
    fn resolved(&self) -> PathBuf {
        let folder =
            std::path::absolute(self.folder.as_deref().unwrap_or(".".as_ref())).unwrap_or_default();
        which::which_in(&self.name, std::env::var_os("PATH"), folder)
            .unwrap_or_else(|_| (&self.name).into())
    }

    fn cannot_start(&self, error: &io::Error) -> Problem {
        Problem::new(format!("cannot start `{}`: {}", self.name.display(), reason(error))).help(
            "check that it is installed and on the PATH, or that its path is right and executable",
        )
    }
}

/// The browser is meant to outlive bunkai.
pub fn open_in_browser(place: impl AsRef<OsStr>) -> Result<(), opener::OpenError> {
    #[cfg(target_os = "linux")]
    orphans::stop_adopting();
    opener::open(place)
}

fn see_out(mut group: Group, time: Duration) -> (Ending, Duration) {
    let started = Instant::now();
    (group.wait(time), started.elapsed())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const AMPLE: Limits = Limits { time: Duration::from_secs(60), output: 1000 };

    fn shell(script: &str) -> Program {
        Program::new("sh").args(["-c", script])
    }

    #[test]
    fn a_run_gets_its_input_and_gives_its_output_and_exit_code() {
        let finished = shell("cat; echo oops >&2; exit 3").run(b"hello".to_vec(), AMPLE).unwrap();
        assert_eq!(finished.ending, Ending::Exited(3));
        assert_eq!([finished.stdout.text(), finished.stderr.text()], ["hello", "oops\n"]);
    }

    #[test]
    fn a_printing_loop_is_stopped_and_its_output_capped() {
        let limits = Limits { time: Duration::from_millis(100), ..AMPLE };
        let finished = shell("trap '' TERM; yes").run_merged(limits).unwrap();
        assert_eq!(finished.ending, Ending::TimedOut);
        assert!(finished.stdout.text().len() < 1100);
    }

    #[test]
    fn a_program_past_its_memory_cap_is_stopped() {
        let finished = shell("sleep 600").memory(1).run_merged(AMPLE).unwrap();
        assert_eq!(finished.ending, Ending::OutOfMemory);
    }

    #[test]
    fn a_conversation_ends_with_the_program_though_a_grandchild_holds_the_pipe() {
        let mut conversation =
            shell("sleep 600 & read word; echo $word$word").converse(1000).unwrap();
        conversation.say("ha");
        assert_eq!(conversation.listen(AMPLE.time), Reply::Line("haha".into()));
        assert_eq!(conversation.listen(AMPLE.time), Reply::Silence(Ending::Exited(0)));
    }
}
