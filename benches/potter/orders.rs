//! `bunkai potter orders` as a whole process, beside only parsing the same file.

use std::fs::File;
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
    let file = folder.path().join("orders.csv");
    write_orders(&file, MILLION);
    let runs: Vec<_> = (0..7).map(|_| (only_parse(&file), price(python, &file))).collect();
    let parsing = median(runs.iter().map(|&(seconds, _)| seconds).collect());
    let pricing = median(runs.iter().map(|&(_, (seconds, _))| seconds).collect());
    let megabytes = runs.iter().map(|&(_, (_, megabytes))| megabytes).fold(0.0, f64::max);
    write_orders(&file, 10 * MILLION);
    let tenfold = median((0..3).map(|_| price(python, &file).0).collect());

    let (ratio, growth) = (pricing / parsing, tenfold / pricing);
    println!("\nAn order file of a million lines");
    println!(
        "{}, against {} for the csv crate to read it: {ratio:.1}x  at most 4x {}",
        duration(pricing),
        duration(parsing),
        verdict(ratio <= 4.0)
    );
    println!("peak memory {megabytes:.0} MB  under 300 {}", verdict(megabytes < 300.0));
    println!(
        "ten million lines {}: {growth:.1}x  about 10x {}",
        duration(tenfold),
        verdict(growth < 15.0)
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
fn only_parse(path: &Path) -> f64 {
    let started = Instant::now();
    let (mut reader, mut record) =
        (csv::Reader::from_path(path).unwrap(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap() {
        black_box((&record[0], &record[1], record[2].parse::<u64>().unwrap()));
    }
    started.elapsed().as_secs_f64()
}

/// Seconds and megabytes.
fn price(python: &Python, path: &Path) -> (f64, f64) {
    let command = [env!("CARGO_BIN_EXE_bunkai"), "potter", "orders", path.to_str().unwrap()];
    let used: Value = python.run("measure.py", &command, "").parse().unwrap();
    (used["seconds"].as_f64().unwrap(), used["megabytes"].as_f64().unwrap())
}
