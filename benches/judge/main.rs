//! How soon `bunkai check` gives its verdict. The peers are the first release, and one process a
//! case with no judge at all.
//!
//! The first release is built from the git history, unless `BUNKAI_PEER` names its binary.
//! `cargo bench --bench judge -- languages` times only the eleven languages.

mod languages;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");
const FIRST_RELEASE: &str = "ae1641c";
const RUNS: usize = 11;
const PEER_CASES: u32 = 50;
/// A kata, a file, and the entry in it.
const SOLUTIONS: [(&str, &str, &str); 12] = [
    ("bowling", "tests/fixtures/catalogue/bowling.py", "Game"),
    ("diamond", "tests/fixtures/judge/python/exercism.py", "rows"),
    ("fizzbuzz", "tests/fixtures/catalogue/fizzbuzz.py", "say"),
    ("game-of-life", "tests/fixtures/catalogue/game_of_life.py", "of_numbers"),
    ("gilded-rose", "tests/fixtures/catalogue/gilded_rose.py", "Shop"),
    ("leap-year", "tests/fixtures/catalogue/leap_year.py", "by_the_calendar"),
    ("mars-rover", "benches/judge/rover.py", "execute"),
    ("prime-factors", "tests/fixtures/catalogue/prime_factors.py", "recursive"),
    ("roman-numerals", "tests/fixtures/catalogue/roman_numerals.py", "digit_by_digit"),
    ("string-calculator", "tests/fixtures/catalogue/string_calculator.py", "every_step"),
    ("tennis", "tests/fixtures/catalogue/tennis.py", "Game"),
    ("yatzy", "tests/fixtures/catalogue/yatzy.py", "by_text"),
];

fn main() {
    languages::time_each();
    if std::env::args().any(|argument| argument == "languages") {
        return;
    }

    let (today, released) = (Path::new(BUNKAI), first_release());
    let python = "import sys, fast; print(fast.total(sys.argv[1:]))";
    potter("fast.py", &released, "python3", &["-B", "-c", python]);
    let javascript = "console.log(require('./fast.cjs').cost(process.argv.slice(1)))";
    potter("fast.cjs", &released, "node", &["-e", javascript]);

    let (seconds, report) = run(today, &["check", "potter", "exponential.py", "--json"]);
    println!(
        "exponential.py: {} in {seconds:.1} s (target: a verdict within 15 s)",
        report["verdict"]
    );

    println!("a fast Python solution of each other kata (target: right within 1 s)");
    for (kata, file, entry) in SOLUTIONS {
        let check = ["check", kata, &format!("../../{file}"), "--call", entry, "--json"];
        let [(seconds, report)] = race([today], &check);
        println!(
            "  {kata}: {} after {} cases in {seconds:.2} s",
            report["verdict"], report["cases"]
        );
    }

    let [now, then] = race([today, &released], &["diamond", "C"]).map(|(seconds, _)| seconds * 1e3);
    println!("bunkai diamond C: {now:.1} ms, against {then:.1} ms (target: a few milliseconds)");
}

fn potter(file: &str, released: &Path, interpreter: &str, one_case: &[&str]) {
    let [(seconds, report), (before, old_report)] =
        race([Path::new(BUNKAI), released], &["check", "potter", file, "--json"]);
    let cases = report["cases"].as_f64().expect("a count of cases");
    println!(
        "{file}: {} after {cases} cases in {seconds:.2} s, against {} in {before:.2} s for the first \
         release (target: no slower)",
        report["verdict"], old_report["cases"]
    );
    let (rate, peer) = (cases / seconds, cases_a_second(interpreter, one_case));
    println!(
        "  {rate:.0} cases a second, against {peer:.0} for a process a case: {:.0} times (target: 50)",
        rate / peer
    );
}

/// Each binary's median run. They take turns, so that a busy spell slows them alike.
fn race<const N: usize>(binaries: [&Path; N], args: &[&str]) -> [(f64, Value); N] {
    let rounds: Vec<_> = (0..RUNS).map(|_| binaries.map(|binary| run(binary, args))).collect();
    std::array::from_fn(|binary| {
        let mut runs: Vec<_> = rounds.iter().map(|round| &round[binary]).collect();
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        runs[RUNS / 2].clone()
    })
}

fn run(binary: &Path, args: &[&str]) -> (f64, Value) {
    let started = Instant::now();
    let output = in_this_folder(binary).args(args).output().expect("bunkai runs");
    (started.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout).unwrap_or_default())
}

fn first_release() -> PathBuf {
    if let Some(binary) = std::env::var_os("BUNKAI_PEER") {
        return binary.into();
    }
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(FIRST_RELEASE);
    let repository = format!("file://{}", env!("CARGO_MANIFEST_DIR"));
    let mut install = Command::new(env!("CARGO"));
    install.args(["install", "--locked", "--git", &repository, "--rev", FIRST_RELEASE, "bunkai"]);
    assert!(install.arg("--root").arg(&root).status().expect("cargo runs").success());
    root.join("bin/bunkai")
}

fn cases_a_second(interpreter: &str, one_case: &[&str]) -> f64 {
    let started = Instant::now();
    for _ in 0..PEER_CASES {
        let mut command = in_this_folder(Path::new(interpreter));
        command.args(one_case).args("1 1 2 2 3 3 4 5".split(' ')).stdout(Stdio::null());
        assert!(command.status().expect("the interpreter runs").success());
    }
    f64::from(PEER_CASES) / started.elapsed().as_secs_f64()
}

fn in_this_folder(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/judge"));
    command
}
