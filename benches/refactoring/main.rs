//! How fast refactorings are named, and how often their authors would agree.
//!
//! `cargo bench --bench refactoring -- CLONES LIST...` also runs over the commits in each list.
//! Times are those of the thread on a processor, so that other work on the machine matters little.

mod commits;
mod peer;

use std::path::Path;
use std::time::Duration;

use bunkai::refactoring::{Comparison, Files, Kind, compare};
use cpu_time::ThreadTime;

use commits::Commit;

const RUNS: usize = 3;

/// An extension, the file around its functions, and a function with `#` where its number goes.
const SOURCES: [(&str, &str, &str); 11] = [
    (
        "py",
        "…",
        "def f#(n, m):\n    total = n * # + m\n    if total > 50:\n        return cut(total, m)\n    return total\n\n",
    ),
    (
        "rb",
        "…",
        "def f#(n, m)\n  total = n * # + m\n  return cut(total, m) if total > 50\n  total\nend\n\n",
    ),
    (
        "js",
        "…",
        "function f#(n, m) {\n  const total = n * # + m;\n  if (total > 50) return cut(total, m);\n  return total;\n}\n\n",
    ),
    (
        "ts",
        "…",
        "function f#(n: number, m: number): number {\n  const total = n * # + m;\n  if (total > 50) return cut(total, m);\n  return total;\n}\n\n",
    ),
    (
        "java",
        "class K {\n…}\n",
        "int f#(int n, int m) {\n  int total = n * # + m;\n  if (total > 50) return cut(total, m);\n  return total;\n}\n\n",
    ),
    (
        "cs",
        "class K {\n…}\n",
        "int f#(int n, int m) {\n  var total = n * # + m;\n  if (total > 50) return cut(total, m);\n  return total;\n}\n\n",
    ),
    (
        "kt",
        "…",
        "fun f#(n: Int, m: Int): Int {\n  val total = n * # + m\n  if (total > 50) return cut(total, m)\n  return total\n}\n\n",
    ),
    (
        "fs",
        "module K\n…",
        "let f# (n, m) =\n    let total = n * # + m\n    if total > 50 then\n        cut(total, m)\n    else total\n\n",
    ),
    (
        "php",
        "<?php\n…",
        "function f#($n, $m) {\n  $total = $n * # + $m;\n  if ($total > 50) return cut($total, $m);\n  return $total;\n}\n\n",
    ),
    (
        "go",
        "package k\n…",
        "func f#(n, m int) int {\n\ttotal := n * # + m\n\tif total > 50 { return cut(total, m) }\n\treturn total\n}\n\n",
    ),
    (
        "rs",
        "…",
        "fn f#(n: u32, m: u32) -> u32 {\n    let total = n * # + m;\n    if total > 50 { return cut(total, m); }\n    total\n}\n\n",
    ),
];

fn main() {
    println!("a step of 300 lines (target: 10 ms), and of 3,000 (target: 15 times that)");
    for source @ (extension, ..) in SOURCES {
        let [short, long] = [300, 3_000].map(|lines| time_of_step(source, lines));
        println!(
            "  {extension:6}{short:>9.1?}{long:>10.1?}{:>6.1} times",
            long.div_duration_f64(short)
        );
    }
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [clones, lists @ ..] = &arguments[..] {
        for list in lists {
            println!("{list}");
            measure(&commits::read(Path::new(clones), Path::new(list)));
        }
    }
}

/// The step renames a function and its variable, in the middle of the file.
fn time_of_step((extension, frame, function): (&str, &str, &str), lines: usize) -> Duration {
    let count = lines / function.lines().count();
    let version = |changed: &str| {
        let write = |number: usize| {
            (if number == count / 2 { changed } else { function }).replace('#', &number.to_string())
        };
        let text = frame.replace('…', &(0..count).map(write).collect::<String>());
        Files::from([(format!("kata.{extension}"), text)])
    };
    let (found, time) =
        timed(&version(function), &version(&function.replace("total", "sum").replace("f#", "g#")));
    assert_eq!((found.refactorings.len(), found.other_lines), (2, 0), "{extension}");
    time
}

fn measure(commits: &[Commit]) {
    let (mut right, mut java) = (0, Vec::new());
    for commit in commits {
        let (found, time) = timed(&commit.before, &commit.after);
        let is_right = found.refactorings.iter().any(|it| it.kind == commit.kind);
        right += usize::from(is_right);
        java.extend(commit.is_java.then_some((commit, (is_right, time))));
    }
    println!("  the author's name is among ours for {right} of {} (target: 80%)", commits.len());
    let (commits, ours): (Vec<_>, Vec<_>) = java.into_iter().unzip();
    if !commits.is_empty() {
        report("bunkai", ours);
        let is_right = |(commit, (kinds, time)): (&&Commit, (Vec<Kind>, _))| {
            (kinds.contains(&commit.kind), time)
        };
        match peer::run(&commits) {
            Ok(theirs) => {
                report("RefactoringMiner", commits.iter().zip(theirs).map(is_right).collect())
            }
            Err(why) => {
                println!("  RefactoringMiner, which needs Maven and Java 23, did not run: {why}")
            }
        }
    }
}

fn report(tool: &str, results: Vec<(bool, Duration)>) {
    let right = results.iter().filter(|it| it.0).count();
    let times: Vec<_> = results.into_iter().map(|it| it.1).collect();
    let (count, total) = (times.len(), times.iter().sum::<Duration>());
    println!(
        "  in Java, {tool:17}{right} of {count}; median {:.2?}, in all {total:.2?}",
        median(times)
    );
}

/// The first run compiles the language's query, and is not timed.
fn timed(before: &Files, after: &Files) -> (Comparison, Duration) {
    let time = |_| {
        let start = ThreadTime::now();
        std::hint::black_box(compare(before, after));
        start.elapsed()
    };
    (compare(before, after), median((0..RUNS).map(time).collect()))
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
