//! Times the Potter optimiser against each of its targets: `cargo bench --bench potter`.
//!
//! It needs `python3`, and the first time PyPI. Name parts to run only those, as in
//! `cargo bench --bench potter -- peers orders`.

mod baskets;
mod orders;
mod python;
mod race;

use baskets::{Case, Dice, Prices};
use bunkai::potter::{MAX_BOOKS, Strategy};
use python::Python;

const RANDOM_BASKETS: usize = 10_000;

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let python = Python::with_peers();
    let parts: [(&str, &dyn Fn()); 5] = [
        ("peers", &|| race::table(&python)),
        ("growth", &growth),
        ("random", &random_baskets),
        ("orders", &|| orders::report(&python)),
        ("plot", &|| race::plot(&python)),
    ];
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|part| part == name) {
            run();
        }
    }
}

fn growth() {
    println!("\n10^12 books against 10^3, in the same 301 shops");
    for (prices, titles, label) in [
        (Prices::One, 5, "titles, one price"),
        (Prices::One, 50, "titles, one price"),
        (Prices::Different, 5, "prices"),
        (Prices::Different, 10, "prices"),
    ] {
        let [few, many] = [1000, MAX_BOOKS].map(|books| {
            let case = |seed| Dice::new(seed).case(prices, titles, books);
            race::median_seconds(&race::time_exact(&(0..301).map(case).collect::<Vec<Case>>()))
        });
        let (label, ratio) = (format!("{titles} {label}"), many / few);
        let (few, many, met) = (duration(few), duration(many), verdict(ratio <= 3.0));
        println!("{label:<22}{many:>10} against {few:>8}: {ratio:.1}x  at most 3x {met}");
    }
}

fn random_baskets() {
    let mut dice = Dice::new(1);
    let timed = |number| dice.awkward_case(number).timed(Strategy::Exact);
    let mut answers: Vec<_> = (0..RANDOM_BASKETS).map(timed).collect();
    answers.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let [typical, nearly_all, slowest] =
        [50, 99, 100].map(|percent| answers[RANDOM_BASKETS * percent / 100 - 1].seconds);
    let refused = answers.iter().filter(|answer| answer.price.is_none()).count();

    println!("\n{RANDOM_BASKETS} random baskets within the limits");
    println!("median {}", duration(typical));
    println!("99% within {}  under 0.1 s {}", duration(nearly_all), verdict(nearly_all < 0.1));
    println!("slowest {}  within 5 s {}", duration(slowest), verdict(slowest < 5.0));
    println!("{refused} refused  at most 1 in 1,000 {}", verdict(refused * 1000 <= RANDOM_BASKETS));
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        1e-3..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}
