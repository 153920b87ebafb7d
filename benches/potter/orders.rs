//! `bunkai potter orders` as a whole process, beside only parsing the same file.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Instant;

use serde_json::Value;

use crate::baskets::Dice;
use crate::python::Python;
use crate::{duration, median, verdict};

const TITLES: [&str; 5] = ["Stone", "Chamber", "Prisoner", "Goblet", "Phoenix"];
const MILLION: u64 = 1_000_000;

pub fn report(python: &Python) {
    let folder = tempfile::tempdir().unwrap();
    let [file, spoilt] = ["orders.csv", "spoilt.csv"].map(|name| folder.path().join(name));
    write_orders(&file, MILLION);
    // A fault on the last line makes the command parse everything and price nothing.
    fs::write(&spoilt, fs::read_to_string(&file).unwrap() + "Z,Stone,-1\n").unwrap();

    let round = |_| [run(python, &file, 0).0, run(python, &spoilt, 2).0, skim(&file)];
    let rounds: Vec<[f64; 3]> = (0..7).map(round).collect();
    let [pricing, parsing, skimming] =
        [0, 1, 2].map(|which| median(rounds.iter().map(|round| round[which]).collect()));
    let (_, megabytes) = run(python, &file, 0);
    write_orders(&file, 10 * MILLION);
    let tenfold = median((0..3).map(|_| run(python, &file, 0).0).collect());

    println!("\nAn order file of a million lines: {}", duration(pricing));
    let (ratio, growth) = (pricing / parsing, tenfold / pricing);
    println!(
        "only parsing it {}: {ratio:.1}x  at most 4x {}",
        duration(parsing),
        verdict(ratio <= 4.0)
    );
    println!(
        "the csv crate alone, keeping nothing, {}: {:.1}x",
        duration(skimming),
        pricing / skimming
    );
    println!("peak memory {megabytes:.0} MB  under 300 {}", verdict(megabytes < 300.0));
    println!(
        "ten million lines {}: {growth:.1}x  about 10x {}",
        duration(tenfold),
        verdict(growth < 13.0)
    );
}

/// Orders of one to five lines, each of one to nine copies.
fn write_orders(path: &Path, lines: u64) {
    let (mut dice, mut file) = (Dice::new(1), BufWriter::new(File::create(path).unwrap()));
    writeln!(file, "order,title,quantity").unwrap();
    let (mut order, mut lines_left) = (0, 0);
    for _ in 0..lines {
        if lines_left == 0 {
            (order, lines_left) = (order + 1, dice.roll(1, 5));
        }
        lines_left -= 1;
        let title = TITLES[dice.roll(0, 4) as usize];
        writeln!(file, "A-{order},{title},{}", dice.roll(1, 9)).unwrap();
    }
    file.flush().unwrap();
}

/// Reads each record and its quantity, and keeps nothing.
fn skim(path: &Path) -> f64 {
    let started = Instant::now();
    let (mut reader, mut record) =
        (csv::Reader::from_path(path).unwrap(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap() {
        black_box((&record[0], &record[1], record[2].parse::<u64>().unwrap()));
    }
    started.elapsed().as_secs_f64()
}

/// Seconds and megabytes.
fn run(python: &Python, path: &Path, exit_code: i32) -> (f64, f64) {
    let command = [env!("CARGO_BIN_EXE_bunkai"), "potter", "orders", path.to_str().unwrap()];
    let used: Value = python.run("measure.py", &command, "").parse().unwrap();
    assert_eq!(used["exit_code"], exit_code);
    (used["seconds"].as_f64().unwrap(), used["megabytes"].as_f64().unwrap())
}
