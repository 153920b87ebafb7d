//! How soon `bunkai check` gives its verdict. The peer is one process a case, with no judge at all.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");
const RUNS: usize = 5;
const PEER_CASES: u32 = 50;

fn main() {
    let python = "import sys, fast; print(fast.total(sys.argv[1:]))";
    fast("fast.py", "python3", &["-B", "-c", python]);
    let javascript = "console.log(require('./fast.cjs').cost(process.argv.slice(1)))";
    fast("fast.cjs", "node", &["-e", javascript]);

    let (seconds, report) = check("exponential.py");
    println!("exponential.py: {} in {seconds:.1} s (target: slow within 15 s)", report["verdict"]);
}

fn fast(file: &str, interpreter: &str, one_case: &[&str]) {
    let mut runs: Vec<(f64, Value)> = (0..RUNS).map(|_| check(file)).collect();
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (seconds, report) = &runs[RUNS / 2];
    let cases = report["cases"].as_f64().expect("a count of cases");
    let (rate, peer) = (cases / seconds, cases_a_second(interpreter, one_case));
    println!(
        "{file}: {} after {cases} cases in {seconds:.2} s, the median of {RUNS} \
         (target: right after 2,000 within 1 s)",
        report["verdict"]
    );
    println!(
        "  {rate:.0} cases a second, against {peer:.0} for a process a case: {:.0} times \
         (target: 50)",
        rate / peer
    );
}

fn check(file: &str) -> (f64, Value) {
    let started = Instant::now();
    let output = in_this_folder(BUNKAI).args(["check", "potter", file, "--json"]).output();
    let seconds = started.elapsed().as_secs_f64();
    (seconds, serde_json::from_slice(&output.expect("bunkai runs").stdout).expect("a report"))
}

fn cases_a_second(interpreter: &str, one_case: &[&str]) -> f64 {
    let started = Instant::now();
    for _ in 0..PEER_CASES {
        let mut command = in_this_folder(interpreter);
        command.args(one_case).args("1 1 2 2 3 3 4 5".split(' ')).stdout(Stdio::null());
        assert!(command.status().expect("the interpreter runs").success());
    }
    f64::from(PEER_CASES) / started.elapsed().as_secs_f64()
}

fn in_this_folder(program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/judge"));
    command
}
