//! What recording costs a learner: the wait after a save, the time added to a run, and idle CPU.
//!
//! The tests that are run are this program itself, which prints the time at which it started.
//! The peers are that command alone, and `git commit` of the same change.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, thread};

use serde_json::Value;
use sysinfo::{Pid, ProcessesToUpdate, System};
use tempfile::TempDir;

const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");
const RUNS: usize = 21;
const LONG_PATH: usize = 1000;
const IDLE: Duration = Duration::from_secs(8);

fn main() -> ExitCode {
    match env::args().nth(1).as_deref() {
        Some("green") => println!("{}", now().as_micros()),
        Some("red") => return ExitCode::FAILURE,
        _ => {
            added_to_a_run();
            watching("file events", &[]);
            watching("--poll", &["--poll"]);
        }
    }
    ExitCode::SUCCESS
}

fn added_to_a_run() {
    let mut long = Kata::new("red");
    for _ in 1..LONG_PATH {
        long.save();
        long.time(BUNKAI, &["test"]);
    }
    long.start("green");

    let alone = median(|| long.time(&this_program(), &["green"]));
    let first = median(|| Kata::new("green").time_a_step());
    let late = median(|| long.time_a_step());
    println!("Time that `bunkai test` adds to a green run (median of {RUNS}; target under 20 ms)");
    println!("  at step 1       {:6.1} ms", millis(first.saturating_sub(alone)));
    println!("  at step {LONG_PATH}    {:6.1} ms", millis(late.saturating_sub(alone)));
    if which::which("git").is_ok() {
        long.time("git", &["init"]);
        long.time("git", &["add", "."]);
        println!("  git commit      {:6.1} ms (peer)", millis(median(|| long.time_a_commit())));
    }
}

fn watching(how: &str, flags: &[&str]) {
    let mut kata = Kata::new("green");
    let mut command = kata.command(BUNKAI, &["watch", "--json"]);
    let mut watch = command.args(flags).stdout(Stdio::piped()).spawn().unwrap();
    let mut starts = BufReader::new(watch.stdout.take().unwrap()).lines().map(|line| {
        let step: Value = line.unwrap().parse().unwrap();
        Duration::from_micros(step["output"].as_str().unwrap().trim().parse().unwrap())
    });
    starts.next();
    let mut longest = Duration::ZERO;
    let typical = median(|| {
        // The pauses differ, so that the saves fall at every point between two polls.
        thread::sleep(Duration::from_millis(100 + 37 * kata.saves % 100));
        let saved = now();
        kata.save();
        let wait = starts.next().unwrap() - saved;
        longest = longest.max(wait);
        wait
    });
    println!("`bunkai watch`, by {how}");
    println!(
        "  save to test start {:6.1} ms, at most {:.1} (target under 150 ms)",
        millis(typical),
        millis(longest)
    );
    println!("  CPU when idle      {:6} ms in {IDLE:?} (target none)", idle_cpu_millis(&watch));
    watch.kill().unwrap();
    watch.wait().unwrap();
}

fn idle_cpu_millis(child: &Child) -> u64 {
    let (pid, mut system) = (Pid::from_u32(child.id()), System::new());
    let mut used_after = |pause| {
        thread::sleep(pause);
        system.refresh_processes(ProcessesToUpdate::Some(&[pid]), true);
        system.process(pid).unwrap().accumulated_cpu_time()
    };
    let before = used_after(Duration::from_secs(1));
    used_after(IDLE) - before
}

/// A Diamond starter, whose green steps are also put to a check that ends at once.
struct Kata {
    folder: TempDir,
    saves: u64,
}

impl Kata {
    fn new(light: &str) -> Self {
        let kata = Self { folder: tempfile::tempdir().unwrap(), saves: 0 };
        kata.time(BUNKAI, &["start", "diamond", ".", "--lang", "python"]);
        kata.start(light);
        kata
    }

    fn start(&self, light: &str) {
        let program = this_program();
        let check = shlex::try_join([program.as_str(), "red"]).unwrap();
        let args =
            ["start", "--here", "--kata", "diamond", "--check", &check, "--", &program, light];
        self.time(BUNKAI, &args);
    }

    fn save(&mut self) {
        self.saves += 1;
        let code = format!("def rows(letter):\n    return [{}]\n", self.saves).repeat(20);
        fs::write(self.folder.path().join("diamond.py"), code).unwrap();
    }

    fn time_a_step(&mut self) -> Duration {
        self.save();
        let time = self.time(BUNKAI, &["test"]);
        self.time(BUNKAI, &["verdict"]);
        time
    }

    fn time_a_commit(&mut self) -> Duration {
        self.save();
        let who = ["-c", "user.name=pair-1", "-c", "user.email=pair-1@example.com"];
        self.time("git", &[&who[..], &["commit", "--all", "--message=step"]].concat())
    }

    fn time(&self, program: &str, args: &[&str]) -> Duration {
        let started = Instant::now();
        let output = self.command(program, args).output().unwrap();
        let may_fail =
            matches!(args, ["verdict"]) || (args == ["test"] && output.status.code() == Some(1));
        assert!(output.status.success() || may_fail, "{program} {args:?}: {output:?}");
        started.elapsed()
    }

    fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .stderr(Stdio::null());
        command
    }
}

fn this_program() -> String {
    env::current_exe().unwrap().display().to_string()
}

fn median(mut measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..RUNS).map(|_| measure()).collect();
    times.sort();
    times[RUNS / 2]
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap()
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
