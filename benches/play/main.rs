//! How long the game's page takes to answer, measured over HTTP as a browser would.
//!
//! The peer is the same server handing out its style sheet, which is HTTP and nothing else.

#[path = "../../tests/it/play/site.rs"]
mod site;

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use bunkai::grid::{Figure, Puzzle, RuleSet};
use site::Site;

const MOVE_TARGET: Duration = Duration::from_millis(50);
const HINT_TARGET: Duration = Duration::from_secs(1);
const PUZZLES_A_LENGTH: u64 = 4;
const REPEATS: usize = 200;

fn main() {
    let site = Site::start("smelly");
    let grids = figures_and_puzzles();
    let a_move = |grid: &str| format!("/?grid={grid}&do=P1XO@a:rev");
    let time_all = |links: Vec<String>| links.iter().map(|link| time(&site, link)).collect();

    println!(
        "{:<44} {:>6} {:>10} {:>10} {:>10}",
        "request", "count", "median", "slowest", "target"
    );
    let hints = grids.iter().map(|grid| format!("/?grid={grid}&do=hint"));
    report(
        "hint: figures and puzzles, from a cold start",
        time_all(hints.collect()),
        Some(HINT_TARGET),
    );
    let moves = grids.iter().map(|grid| a_move(grid));
    report("move: figures and puzzles", time_all(moves.collect()), Some(MOVE_TARGET));
    let long_game = a_move(&format!("4-c&moves={}", "V1X@a,V1X@d,".repeat(999)));
    report("move: the 1,999th of a game", time_all(vec![long_game; 20]), Some(MOVE_TARGET));
    report("move: 9,600 tokens", time_all(vec![a_move(&heaped_grid()); 20]), Some(MOVE_TARGET));
    report(
        "move: during a slow hint",
        during_a_slow_hint(&site, &a_move("4-c")),
        Some(MOVE_TARGET),
    );
    report("peer: the style sheet", time_all(vec!["/play.css".to_owned(); REPEATS]), None);
}

fn figures_and_puzzles() -> Vec<String> {
    let puzzles = (1..=Puzzle::MAX_MOVES).flat_map(|moves| {
        (0..PUZZLES_A_LENGTH)
            .map(move |seed| Puzzle::generate(moves, seed, RuleSet::default()).unwrap().id())
    });
    Figure::all().map(|figure| figure.name().to_owned()).chain(puzzles).collect()
}

fn heaped_grid() -> String {
    let pane = "X".repeat(300) + &"O".repeat(100);
    vec![[&*pane; 6].join("+"); 4].join("/")
}

/// Only the moves that were answered before the hint was.
fn during_a_slow_hint(site: &Site, link: &str) -> Vec<Duration> {
    let hint = site.send(&format!("/?grid={}&rules=V,R,H&do=hint", heaped_grid()), &site.host);
    hint.set_nonblocking(true).unwrap();
    (0..REPEATS).map(|_| time(site, link)).take_while(|_| is_unanswered(&hint)).collect()
}

fn is_unanswered(request: &TcpStream) -> bool {
    request.peek(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

fn time(site: &Site, link: &str) -> Duration {
    let started = Instant::now();
    let reply = site.get(link);
    let taken = started.elapsed();
    assert_eq!(reply.status, 200, "{}", reply.text);
    assert!(!link.contains("grid=") || reply.link().starts_with("/?grid="));
    taken
}

fn report(name: &str, mut times: Vec<Duration>, target: Option<Duration>) {
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let verdict = target.map_or_else(String::new, |target| {
        format!("{target:>10.0?}  {}", if slowest <= target { "met" } else { "MISSED" })
    });
    println!("{name:<44} {:>6} {median:>10.1?} {slowest:>10.1?} {verdict}", times.len());
}
