//! How long `bunkai review` takes over 1,000 steps, and how quickly its page answers.
//!
//! The peer is `git log -p` over the same steps, which also finds every diff but colours no syntax.

mod bundle;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");
const STEPS: usize = 1000;
const FUNCTIONS: usize = 50;
const RUNS: usize = 5;

/// A file's name, and a function in its language with `#` where a number goes.
const SOURCES: [(&str, &str); 6] = [
    (
        "kata.py",
        "def price_#(basket):\n    copies = sorted(basket)\n    return sum(copies) * # + len(\"#\")\n\n",
    ),
    (
        "kata.js",
        "export function price#(basket) {\n  return basket.map((book) => `${book}#`);\n}\n\n",
    ),
    ("kata.rb", "def price_#(basket)\n  basket.sum { |book| book * # } + '#'.size\nend\n\n"),
    (
        "kata.rs",
        "pub fn price_#(basket: &[u32]) -> u32 {\n    basket.iter().sum::<u32>() * #\n}\n\n",
    ),
    ("kata.go", "func Price#(basket []int) int {\n\treturn len(basket)*# + len(\"#\")\n}\n\n"),
    (
        "Kata.java",
        "class Price# {\n    int of(List<Integer> basket) { return basket.size() * #; }\n}\n\n",
    ),
];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    println!("review of {STEPS} steps, each rewriting a function of a 200-line file (target: 2 s)");
    for source @ (file, _) in SOURCES {
        fs::write(folder.join(file), path(source, STEPS)).unwrap();
        report(file, folder, BUNKAI, &["review", file, "-o", "long.html"]);
    }

    let room = folder.join("room");
    fs::create_dir(&room).unwrap();
    for (pair, source) in (1..=20).zip(SOURCES.into_iter().cycle()) {
        fs::write(room.join(format!("pair-{pair}")), path(source, STEPS / 20)).unwrap();
    }
    report("20 pairs, 6 languages", folder, BUNKAI, &["review", "room", "-o", "room.html"]);

    run(folder, BUNKAI, &["export", "kata.py", "--git", "git"]);
    report("peer: git log -p", folder, "git", &["-C", "git", "log", "-p"]);

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/review/page.mjs");
    print!("{}", run(folder, "node", &[script, "long.html"]));
}

fn path((file, function): (&str, &str), steps: usize) -> String {
    let mut numbers: Vec<usize> = (0..FUNCTIONS).collect();
    let step = |step: usize| {
        numbers[step * 7 % FUNCTIONS] = FUNCTIONS + step;
        let text = numbers.iter().map(|number| function.replace('#', &number.to_string()));
        (["red", "green", "green", "amber", "green"][step % 5], vec![(file, text.collect())])
    };
    bundle::bundle(file, &(0..steps).map(step).collect::<Vec<_>>())
}

fn report(label: &str, folder: &Path, program: &str, args: &[&str]) {
    let time = |_| {
        let start = Instant::now();
        run(folder, program, args);
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
    times.sort();
    println!("  {label:24}{:.2} s (median of {RUNS})", times[RUNS / 2].as_secs_f64());
}

fn run(folder: &Path, program: &str, args: &[&str]) -> String {
    let output = Command::new(program).args(args).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
