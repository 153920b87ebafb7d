//! bunkai beside the general solvers, on the same baskets.

use std::ops::Range;

use bunkai::potter::{Money, Strategy};
use serde_json::{Value, json};

use crate::baskets::{Case, Dice, Prices, Timed};
use crate::python::{PEERS, Python, repository};
use crate::{duration, median, verdict};

const BASKETS_A_ROW: usize = 51;
const BOOKS_A_ROW: u64 = 100_000;
const ROUNDS: usize = 5;
const AWKWARD_BASKETS: usize = 100;
const BASKETS_A_POINT: usize = 7;
const PLOTTED_BOOKS: [u64; 9] =
    [10, 20, 50, 100, 1000, 100_000, 10_000_000, 1_000_000_000, 1_000_000_000_000];

/// bunkai's answers, and each peer's.
struct Race {
    ours: Vec<Timed>,
    peers: [Vec<Timed>; 2],
}

impl Race {
    fn run(python: &Python, cases: &[Case]) -> Self {
        let peers = PEERS.map(|(_, peer)| python.solve(peer, cases));
        let ours = time_exact(cases);
        assert!(ours.iter().all(|answer| answer.price.is_some()), "bunkai refused a basket");
        Self { ours, peers }
    }

    /// Everyone takes turns, and each basket gets its median round. One turn of bunkai's is over in
    /// a millisecond, so in a single round it is at the mercy of a busy moment.
    fn run_in_rounds(python: &Python, cases: &[Case]) -> Self {
        let rounds = [(); ROUNDS].map(|()| Self::run(python, cases));
        Self {
            ours: medians(rounds.each_ref().map(|round| &round.ours[..])),
            peers: [0, 1]
                .map(|peer| medians(rounds.each_ref().map(|round| &round.peers[peer][..]))),
        }
    }

    fn part(&self, baskets: Range<usize>) -> Self {
        let part = |answers: &Vec<Timed>| answers[baskets.clone()].to_vec();
        Self { ours: part(&self.ours), peers: self.peers.each_ref().map(part) }
    }

    fn print(&self, label: &str, target: f64) {
        let cell = |peer: &Vec<Timed>| {
            format!("{} {:?}", duration(median_seconds(peer)), self.failures(peer))
        };
        let [highs, cp_sat] = self.peers.each_ref().map(cell);
        let ours = median_seconds(&self.ours);
        let lead =
            self.peers.iter().map(|peer| median_seconds(peer) / ours).fold(f64::MAX, f64::min);
        let (ours, met) = (duration(ours), verdict(lead >= target));
        println!("{label:<22}{ours:>10}{highs:>20}{cp_sat:>20}{lead:>8.0}x  {target}x {met}");
    }

    fn print_failures(&self, label: &str) {
        for ((peer, _), answers) in PEERS.iter().zip(&self.peers) {
            let (all, (wrong, unfinished)) = (answers.len(), self.failures(answers));
            println!("{label}: of {all}, {peer} had {wrong} wrong and {unfinished} unfinished");
        }
    }

    /// How many of a peer's prices are off by half a cent or more, and how many it did not prove.
    fn failures(&self, peer: &[Timed]) -> (usize, usize) {
        let is_wrong = |(ours, theirs): &(&Timed, &Timed)| match (ours.price, theirs.price) {
            (Some(ours), Some(theirs)) => ours.abs_diff(theirs).rounded() > Money::ZERO,
            _ => false,
        };
        let wrong = self.ours.iter().zip(peer).filter(is_wrong).count();
        (wrong, peer.iter().filter(|answer| answer.price.is_none()).count())
    }
}

fn medians(rounds: [&[Timed]; ROUNDS]) -> Vec<Timed> {
    let median_of = |basket: usize| {
        let mut answers = rounds.map(|round| round[basket]);
        answers.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        answers[ROUNDS / 2]
    };
    (0..rounds[0].len()).map(median_of).collect()
}

/// A first pass warms the caches, as a peer's earlier baskets warm its own.
pub fn time_exact(cases: &[Case]) -> Vec<Timed> {
    let pass = || cases.iter().map(|case| case.timed(Strategy::Exact)).collect::<Vec<_>>();
    pass();
    pass()
}

pub fn median_seconds(answers: &[Timed]) -> f64 {
    median(answers.iter().map(|answer| answer.seconds).collect())
}

pub fn table(python: &Python) {
    println!(
        "\nMedian solve time of {BASKETS_A_ROW} baskets of {BOOKS_A_ROW} books (wrong, unfinished in 1 s)"
    );
    println!("{:<22}{:>10}{:>20}{:>20}{:>9}  target", "", "bunkai", "HiGHS", "CP-SAT", "faster");
    family(python, Prices::One, &[5, 10, 20, 50], "titles, one price", 100.0);
    family(python, Prices::Different, &[5, 7, 10], "prices", 5.0);
    awkward(python);
}

/// Odd tables and huge numbers, where floating point and 64 bits run out.
fn awkward(python: &Python) {
    let mut dice = Dice::new(2);
    let cases = (0..).map(|number| dice.awkward_case(number));
    let cases: Vec<Case> =
        cases.filter(|case| !case.discounts.is_empty()).take(AWKWARD_BASKETS).collect();
    Race::run(python, &cases).print_failures("Random baskets within the limits");
}

/// A row for each number of titles, and one for all those baskets together.
fn family(python: &Python, prices: Prices, titles: &[usize], label: &str, target: f64) {
    let mut dice = Dice::new(1);
    let each_basket = titles.iter().flat_map(|&titles| [titles; BASKETS_A_ROW]);
    let cases: Vec<Case> =
        each_basket.map(|titles| dice.case(prices, titles, BOOKS_A_ROW)).collect();
    let race = Race::run_in_rounds(python, &cases);
    for (row, titles) in titles.iter().enumerate() {
        let part = race.part(row * BASKETS_A_ROW..(row + 1) * BASKETS_A_ROW);
        part.print(&format!("{titles} {label}"), target);
    }
    race.print("  all of these", target);
}

pub fn plot(python: &Python) {
    println!("\nFrom 10 to 10^12 books, for the plot");
    let panels =
        [(Prices::One, 10, "10 titles of one price"), (Prices::Different, 7, "7 different prices")];
    let panels = panels.map(|(prices, titles, name)| panel(python, prices, titles, name));
    let picture = repository("docs/images/potter-time.svg");
    python.run("plot.py", &[picture.to_str().unwrap()], &json!(panels).to_string());
    println!("wrote docs/images/potter-time.svg");
}

/// The same few shops at every size of basket.
fn panel(python: &Python, prices: Prices, titles: usize, name: &str) -> Value {
    let at_size = |books| {
        (0..BASKETS_A_POINT as u64).map(move |seed| Dice::new(seed).case(prices, titles, books))
    };
    let cases: Vec<Case> = PLOTTED_BOOKS.into_iter().flat_map(at_size).collect();
    let race = Race::run(python, &cases);
    race.print_failures(name);

    let mut lines =
        json!({ "bunkai": points(&race.ours), "memoised search": points(&memoised(&cases)) });
    for ((peer, _), answers) in PEERS.iter().zip(&race.peers) {
        lines[peer] = json!(points(answers));
    }
    json!({ "name": name, "books": PLOTTED_BOOKS, "lines": lines })
}

/// The median at each size. An answer that was not finished counts as taking for ever.
fn points(answers: &[Timed]) -> Vec<Option<f64>> {
    let seconds = |answer: &Timed| answer.price.map_or(f64::INFINITY, |_| answer.seconds);
    let point = |answers: &[Timed]| median(answers.iter().map(seconds).collect());
    answers
        .chunks(BASKETS_A_POINT)
        .map(|answers| Some(point(answers)).filter(|it| it.is_finite()))
        .collect()
}

/// Stops after the first size at which most baskets are refused.
fn memoised(cases: &[Case]) -> Vec<Timed> {
    let mut answers = Vec::new();
    for cases in cases.chunks(BASKETS_A_POINT) {
        answers.extend(cases.iter().map(|case| case.timed(Strategy::Memoised)));
        if points(&answers).last() == Some(&None) {
            break;
        }
    }
    answers
}
