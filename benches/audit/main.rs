//! How soon `bunkai audit` judges a Potter suite, beside mutmut, Stryker and PIT on the same project.
//!
//! Each project is a starter with a right solution and the tests that `cases --lang` writes. The
//! peers are installed once, under `target/`. Give the names of languages to run only those.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");
const RUNS: usize = 7;

struct Peer {
    name: &'static str,
    /// Shell commands, for the project's folder.
    install: &'static str,
    run: &'static str,
    /// Prints how many mutants survived the last run.
    survivors: &'static str,
}

const MUTMUT: Peer = Peer {
    name: "mutmut",
    install: "python3 -m venv ../venv && ../venv/bin/pip -q install mutmut==3.10.0 pytest \
              && printf '[mutmut]\\npaths_to_mutate=potter.py\\n' >setup.cfg",
    run: "rm -rf mutants && ../venv/bin/mutmut run",
    survivors: "../venv/bin/mutmut results | grep -c survived; rm -rf mutants",
};
const STRYKER: Peer = Peer {
    name: "Stryker",
    install: "npm install --silent --no-audit --prefix .. @stryker-mutator/core@9 @stryker-mutator/tap-runner@9",
    run: "../node_modules/.bin/stryker run --testRunner tap --mutate potter.js --reporters clear-text >../stryker.log",
    survivors: "grep -cE '.(Survived|NoCoverage). ' ../stryker.log",
};
const PIT: Peer = Peer {
    name: "PIT",
    install: "sed -i 's|<plugins>|&<plugin><groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId>\
              <version>1.22.1</version><dependencies><dependency><groupId>org.pitest</groupId>\
              <artifactId>pitest-junit5-plugin</artifactId><version>1.2.3</version></dependency>\
              </dependencies></plugin>|' pom.xml && mvn -q -B test-compile pitest:help",
    run: "rm -rf target && mvn -q -B test-compile pitest:mutationCoverage -DtargetClasses=BookStore \
          -DtargetTests=BookStoreTest -DoutputFormats=CSV",
    survivors: "grep -cE 'SURVIVED|NO_COVERAGE' target/pit-reports/mutations.csv",
};

/// A language, its right solution and the starter's place for it, the goal in seconds, and its peer.
const PROJECTS: [(&str, [&str; 2], u32, Option<Peer>); 6] = [
    ("python", ["potter.py", "potter.py"], 5, Some(MUTMUT)),
    ("javascript", ["potter.js", "potter.js"], 5, Some(STRYKER)),
    ("ruby", ["potter.rb", "lib/book_store.rb"], 5, None),
    ("php", ["Potter.php", "src/Potter.php"], 5, None),
    ("java", ["BookStore.java", "src/main/java/BookStore.java"], 30, Some(PIT)),
    ("csharp", ["Potter.cs", "Potter.cs"], 30, None),
];

fn main() {
    let wanted = Vec::from_iter(env::args().skip(1).filter(|it| !it.starts_with('-')));
    for (language, solution, goal, peer) in PROJECTS {
        if !wanted.is_empty() && !wanted.contains(&language.to_owned()) {
            continue;
        }
        let folder = project(language, solution);
        let audit = || bunkai(&folder, &["audit", "potter", "--json"]);
        peer.iter().for_each(|it| drop(shell(&folder, it.install)));
        // The first audit also builds the language's driver, which is done once for each user.
        let report = audit();
        let (mut own_times, mut peers_times, mut survivors) =
            (Vec::new(), Vec::new(), String::new());
        // They take turns, since a computer's speed drifts.
        for _ in 0..RUNS {
            own_times.push(seconds(audit));
            if let Some(peer) = &peer {
                peers_times.push(seconds(|| shell(&folder, peer.run)));
                survivors = shell(&folder, &format!("{}; true", peer.survivors));
            }
        }
        println!(
            "{language}: {} tests are {} after {} runs, in {} (goal: {goal} s); missed {} faults and {} slips",
            report["tests"],
            report["verdict"],
            report["runs"],
            median_and_range(own_times),
            report["faults"]["missed"],
            report["slips"]["missed"],
        );
        if let Some(Peer { name, .. }) = peer {
            println!(
                "  {name}: {}; {} mutants survived",
                median_and_range(peers_times),
                survivors.trim()
            );
        }
    }
}

fn project(language: &str, [solution, place]: [&str; 2]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("audit").join(language).join("potter");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).expect("the folder is made");
    bunkai(&folder, &["start", "potter", ".", "--lang", language, "--json"]);
    let solutions =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/languages/solutions");
    fs::copy(solutions.join(language).join(solution), folder.join(place))
        .expect("it has a solution");
    let tests = bunkai(&folder, &["cases", "potter", "--lang", language, "--json"]);
    let [file, text] = ["file", "text"].map(|it| tests[it].as_str().expect("it writes a file"));
    fs::write(folder.join(file), text).expect("the tests are written");
    folder
}

fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

fn median_and_range(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    format!("{:.1} s ({:.1} to {:.1})", seconds[RUNS / 2], seconds[0], seconds[RUNS - 1])
}

fn bunkai(folder: &Path, args: &[&str]) -> Value {
    let output = Command::new(BUNKAI).args(args).current_dir(folder).output().expect("bunkai runs");
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn shell(folder: &Path, script: &str) -> String {
    let output =
        Command::new("sh").args(["-c", script]).current_dir(folder).output().expect("sh runs");
    assert!(output.status.success(), "{script}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}
