//! How long `bunkai mark` takes over a class, and how soon a step is on the board of a full room.
//!
//! The peer of `mark` is a loop of `bunkai check`, which is what a teacher would otherwise write.
//! The peer of the room is a call that carries no step.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");
const PAIRS: usize = 50;
const ROUNDS: usize = 4;

const GREEDY: &str = "def total(books):
    copies = [books.count(title) for title in set(books)]
    sets = [sum(c > n for c in copies) for n in range(max(copies, default=0))]
    #
    return sum([0, 800, 1520, 2160, 2560, 3000][size] for size in sets)
";
const SWAP: &str = "while 5 in sets and 3 in sets: sets.remove(5); sets.remove(3); sets += [4, 4]";
const FLAT: &str = "def total(books):\n    return 800 * len(books)\n";

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let wanted = |part: &str| std::env::args().skip(1).all(|it| it == part || it.starts_with('-'));
    if wanted("board") {
        board(scratch.path());
    }
    if wanted("mark") {
        mark(scratch.path());
    }
}

fn bunkai(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(BUNKAI);
    command
        .args(args)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command
}

fn mark(folder: &Path) {
    println!("mark of Python hand-ins: half right, a quarter greedy, a quarter with no discount");
    let right = GREEDY.replace('#', SWAP);
    for size in [100, 1000] {
        let class = folder.join(size.to_string());
        fs::create_dir(&class).unwrap();
        let files = Vec::from_iter((0..size).map(|it| format!("student-{it}.py")));
        for (file, code) in files.iter().zip([&right, GREEDY, &right, FLAT].iter().cycle()) {
            fs::write(class.join(file), code).unwrap();
        }
        let started = Instant::now();
        let table = bunkai(&class, &["mark", "potter", "."]).output().unwrap().stdout;
        assert!(
            String::from_utf8_lossy(&table).contains(&format!("{0} right, {0} wrong", size / 2))
        );
        println!("  {size} hand-ins: {:.1?} (target: {} s)", started.elapsed(), size * 4 / 10);
        if size == 100 {
            let started = Instant::now();
            files.iter().for_each(|it| drop(bunkai(&class, &["check", "potter", it]).output()));
            println!("  peer, a loop of check: {:.1?}", started.elapsed());
        }
    }
}

fn board(folder: &Path) {
    let mut server =
        bunkai(folder, &["room", "--listen", "127.0.0.1:0", "--json"]).spawn().unwrap();
    let links: Value = serde_json::from_str(&next_line(&mut server)).unwrap();
    let [join, board] = ["join", "board"].map(|it| links[it].as_str().unwrap());
    let mut pairs =
        Vec::from_iter((0..PAIRS).map(|it| watching(folder, &format!("pair-{it}"), join)));
    let (mut delays, mut calls) = (Vec::new(), Vec::new());
    for step in 2..2 + ROUNDS {
        for (place, pair) in pairs.iter_mut().enumerate() {
            pair.stdin.as_mut().unwrap().write_all(b"r\n").unwrap();
            next_line(pair);
            let lit = Instant::now();
            while state(board)["pairs"][place]["steps"] != step {
                sleep(Duration::from_millis(5));
            }
            delays.push(lit.elapsed());
            let asked = Instant::now();
            state(board);
            calls.push(asked.elapsed());
        }
    }
    println!("{PAIRS} pairs in `watch`; the board's page asks every 0.2 s (target: 0.5 s in all)");
    for (what, mut times) in
        [("from a light to the board's data", delays), ("peer, a bare call", calls)]
    {
        times.sort();
        println!(
            "  {what}: median {:.0?}, worst {:.0?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    let peak = status.lines().find_map(|it| it.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("  the server's peak memory: {} (target: 200 MB)", peak.trim());
    for mut child in pairs.into_iter().chain([server]) {
        child.kill().and_then(|()| child.wait()).unwrap();
    }
}

fn watching(folder: &Path, name: &str, link: &str) -> Child {
    let folder = folder.join(name);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("potter.py"), GREEDY.repeat(20)).unwrap();
    for args in [&["start", "--here", "--", "true"][..], &["join", link, "--name", name]] {
        assert!(bunkai(&folder, args).output().unwrap().status.success());
    }
    let mut watch = bunkai(&folder, &["watch", "--json"]).spawn().unwrap();
    next_line(&mut watch);
    watch
}

fn next_line(child: &mut Child) -> String {
    BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn state(board: &str) -> Value {
    let (address, path) = board.trim_start_matches("http://").split_once('/').unwrap();
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    stream
        .write_all(format!("GET /{path}/state HTTP/1.0\r\nHost: {address}\r\n\r\n").as_bytes())
        .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
}
