//! Times the grid commands, as whole processes, against their targets: `cargo bench --bench grid`.
//!
//! The peer is the tests' breadth-first search, which also takes one column at a time. It runs in
//! this process, so it pays nothing for starting up. Peak memory needs GNU `time`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/it/grid/oracle.rs"]
mod oracle;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use oracle::{Board, Bounds, Dice, known_answers};
use serde_json::Value;

const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");
const GNU_TIME: &str = "/usr/bin/time";
const STANDARD: &str = "V,P,R,H";

/// The peer gives up at this many positions of one column.
const PEER: Bounds = Bounds { growth: 4, positions: 1_000_000 };

fn main() {
    figures();
    known_grids();
    growth();
    extremes();
    puzzles();
}

fn figures() {
    println!("figure      moves    bunkai        peer   proven within 0.25 s");
    for name in ["smelly", "smell-free", "3", "4-a", "4-b", "4-c"] {
        let runs: Vec<Run> = (0..9).map(|_| run(&["solve", name])).collect();
        let seconds = percentile(runs.iter().map(|run| run.seconds), 50);
        let (answer, peer) = peer(run(&["show", name]).answer["grid"].as_str().unwrap());
        let peer = answer.map_or_else(|| format!("> {}", duration(peer)), |_| duration(peer));
        let met = verdict(runs[0].is_proven() && seconds <= 0.25);
        println!("{name:<12}{:>5}{:>10}{peer:>12}   {met}", runs[0].length(), duration(seconds));
    }
}

fn known_grids() {
    let cases = known_answers();
    let runs: Vec<Run> = cases.iter().map(|(grid, _)| run(&["solve", grid])).collect();
    let is_right = |((grid, shortest), run): &(&(String, usize), &Run)| {
        run.is_proven() && run.length() == *shortest && run.cleans(grid)
    };
    let right = cases.iter().zip(&runs).filter(is_right).count();
    let [typical, most, slowest] =
        [50, 95, 100].map(|at| percentile(runs.iter().map(|run| run.seconds), at));
    println!("\n{} known grids", cases.len());
    println!("median {}, slowest {}", duration(typical), duration(slowest));
    println!("95% within {}  within 1 s {}", duration(most), verdict(most <= 1.0));
    println!("{right} right and proven  all {}", verdict(right == cases.len()));

    let sample: Vec<_> = cases.iter().step_by(12).map(|(grid, _)| peer(grid)).collect();
    let finished = sample.iter().filter(|(answer, _)| answer.is_some()).count();
    let typical = duration(percentile(sample.iter().map(|&(_, seconds)| seconds), 50));
    println!(
        "peer, on every twelfth: median {typical} to finish or give up; finishes {finished} of {}",
        sample.len()
    );
}

fn growth() {
    println!("\ntokens   proven   median   (10 random grids each)");
    for tokens in [30, 60, 120, 240, 480] {
        let mut dice = Dice(1);
        let runs: Vec<Run> =
            (0..10).map(|_| run(&["solve", &dice.grid([tokens / 3; 3])])).collect();
        let proven = runs.iter().filter(|run| run.is_proven()).count();
        println!(
            "{tokens:>6}{proven:>9}{:>9}",
            duration(percentile(runs.iter().map(|run| run.seconds), 50))
        );
    }
}

fn extremes() {
    let random = Dice(1).grid([3_333, 3_333, 3_334]);
    let lopsided = Dice(2).grid([9_600, 200, 200]);
    let crowded = Dice(3).grid([150; 3]);
    let pile =
        format!(". . . . . . / . . . . . . / . . . . . . / {} . . . . .", "X".repeat(10_000));
    let other_pile =
        format!(". . . . . . / . {} . . . . / . . . . . . / . . . . . .", "O".repeat(10_000));
    let bare_moves = "P1XO P2XO P3XO P4XO ".repeat(50) + "H24X@a";

    println!("\n{:<44}{:>9}{:>9}   within 2 s and 500 MB", "the worst cases", "time", "memory");
    for (label, grid) in [("random", &random), ("lopsided", &lopsided), ("in one pane", &pile)] {
        let solved = run(&["solve", grid]);
        assert!(solved.cleans(grid) && !solved.is_proven());
        report(&format!("solve 10,000 tokens, {label}"), &solved);
    }
    for rules in [STANDARD, "V,P,R", "V,P,R,H,D", "V,P", "V,R,H"] {
        report(
            &format!("solve 450 tokens under {rules}"),
            &run(&["solve", &crowded, "--rules", rules]),
        );
    }
    report("check 10,000 tokens against 10,000", &run(&["check", &pile, &other_pile]));
    report("apply 200 bare moves, too many to read", &run(&["apply", "smell-free", &bare_moves]));
}

fn puzzles() {
    let make = |(moves, seed): (usize, usize)| {
        let made = run(&["new", "--moves", &moves.to_string(), "--seed", &seed.to_string()]);
        let hint = run(&["solve", made.answer["id"].as_str().unwrap()]);
        assert!(hint.is_proven() && hint.length() == moves);
        [made.seconds, hint.seconds]
    };
    let times: Vec<_> =
        (1..=25).flat_map(|moves| (0..8).map(move |seed| (moves, seed))).map(make).collect();
    let [making, solving] = [0, 1].map(|at| percentile(times.iter().map(|pair| pair[at]), 100));
    println!("\n{} puzzles of 1 to 25 moves", times.len());
    println!("slowest to make {}", duration(making));
    println!(
        "slowest to solve, as a hint does, {}  within 1 s {}",
        duration(solving),
        verdict(solving <= 1.0)
    );
}

struct Run {
    answer: Value,
    seconds: f64,
    megabytes: Option<f64>,
}

impl Run {
    fn moves(&self) -> impl Iterator<Item = &str> {
        self.answer["moves"].as_array().into_iter().flatten().filter_map(Value::as_str)
    }

    fn length(&self) -> usize {
        self.moves().count()
    }

    fn is_proven(&self) -> bool {
        self.answer["proven"] == true
    }

    fn cleans(&self, grid: &str) -> bool {
        Board::parse(grid).after(self.moves(), STANDARD).is_some_and(|end| end.smells().is_empty())
    }
}

fn run(args: &[&str]) -> Run {
    let is_measured = cfg!(target_os = "linux") && Path::new(GNU_TIME).exists();
    let line = if is_measured { &[GNU_TIME, "-f", "%M", BUNKAI][..] } else { &[BUNKAI] };
    let started = Instant::now();
    let output = Command::new(line[0])
        .args(&line[1..])
        .arg("grid")
        .args(args)
        .arg("--json")
        .output()
        .unwrap();
    let seconds = started.elapsed().as_secs_f64();
    let messages = String::from_utf8_lossy(&output.stderr);
    let kibibytes = messages.lines().last().and_then(|line| line.parse::<f64>().ok());
    let answer = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{messages}"));
    Run { answer, seconds, megabytes: kibibytes.map(|it| it * 1024.0 / 1e6) }
}

/// The peer's shortest length, unless it gave up, and the time it took.
fn peer(grid: &str) -> (Option<usize>, f64) {
    let started = Instant::now();
    let best = Board::parse(grid).best(STANDARD, PEER);
    (best.map(|(_, moves)| moves), started.elapsed().as_secs_f64())
}

fn report(label: &str, run: &Run) {
    let memory = run.megabytes.map_or_else(|| "?".to_owned(), |it| format!("{it:.0} MB"));
    let met = verdict(run.seconds <= 2.0 && run.megabytes.is_none_or(|it| it < 500.0));
    println!("{label:<44}{:>9}{memory:>9}   {met}", duration(run.seconds));
}

fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}
