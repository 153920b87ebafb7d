//! `check potter` of a fast solution in each language, once the driver is in the cache.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

use super::{BUNKAI, run};

const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/languages/solutions");
const RUNS: usize = 5;
const TIMES_THE_COMPILER: f64 = 1.5;

enum Target {
    Seconds(u32),
    /// A multiple of the time of this command, which is given the file.
    Compiler(fn() -> Command),
}

const TARGETS: [(&str, Target); 11] = [
    ("python/potter.py", Target::Seconds(1)),
    ("javascript/potter.js", Target::Seconds(1)),
    ("typescript/potter.ts", Target::Seconds(1)),
    ("ruby/potter.rb", Target::Seconds(1)),
    ("php/Potter.php", Target::Seconds(1)),
    ("go/potter.go", Target::Seconds(3)),
    ("rust/potter.rs", Target::Seconds(3)),
    ("java/BookStore.java", Target::Seconds(3)),
    ("csharp/Potter.cs", Target::Seconds(3)),
    ("fsharp/Potter.fs", Target::Compiler(fsc)),
    ("kotlin/Potter.kt", Target::Compiler(kotlinc)),
];

pub fn time_each() {
    println!("a fast Potter in each language, the second time");
    for (name, target) in TARGETS {
        // Alone in a folder, it has no neighbours to be read or built with it.
        let (folder, source) = (TempDir::new().expect("a folder"), Path::new(SOLUTIONS).join(name));
        let file = folder.path().join(source.file_name().expect("a file's name"));
        std::fs::copy(&source, &file).expect("the solution is copied");

        let args = ["check", "potter", &file.to_string_lossy(), "--json"];
        let check = || run(Path::new(BUNKAI), &args);
        let (_, report) = check();
        assert_eq!(report["verdict"], "right", "{name}: {report}");
        let seconds = median(|| check().0);
        let target = match target {
            Target::Seconds(most) => format!("target: {most} s"),
            Target::Compiler(compiler) => {
                let alone = median(|| time(compiler().arg(&file).current_dir(&folder)));
                let times = seconds / alone;
                format!(
                    "{times:.2} times the compiler's {alone:.2} s; target: {TIMES_THE_COMPILER}"
                )
            }
        };
        println!("  {name}: {} cases in {seconds:.2} s ({target})", report["cases"]);
    }
}

fn median(mut seconds: impl FnMut() -> f64) -> f64 {
    let mut runs = [(); RUNS].map(|()| seconds());
    runs.sort_by(f64::total_cmp);
    runs[RUNS / 2]
}

fn time(command: &mut Command) -> f64 {
    let started = Instant::now();
    assert!(command.stdout(Stdio::null()).status().expect("the compiler runs").success());
    started.elapsed().as_secs_f64()
}

/// The compiler itself, without the seconds that MSBuild would add.
fn fsc() -> Command {
    let listed = Command::new("dotnet").arg("--list-sdks").output().expect("dotnet runs").stdout;
    let listed = String::from_utf8_lossy(&listed);
    let newest = listed.lines().last().and_then(|line| line.strip_suffix(']')?.split_once(" ["));
    let (version, sdks) = newest.expect("an SDK");
    let mut fsc = Command::new("dotnet");
    fsc.arg(format!("{sdks}/{version}/FSharp/fsc.dll"));
    fsc.args(["--target:library", "--targetprofile:netcore", "--nocopyfsharpcore"]);
    fsc
}

fn kotlinc() -> Command {
    Command::new("kotlinc")
}
